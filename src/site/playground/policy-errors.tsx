import type { ReactElement } from "react";
import { Icon, warningIcon } from "../../../components/shared/icon";

/** The errors that would stop a guard from starting. Each names its line and how to fix it. */
export function PolicyErrors({ errors = [] }: { errors?: readonly string[] }): ReactElement {
  return (
    <div role="alert" className="text-sm not-empty:mb-3">
      {errors.length > 0 && (
        <div className="rounded-control bg-never-soft flex gap-2 p-3 forced-colors:outline">
          <Icon path={warningIcon} className="text-never mt-0.5 size-4" />
          <div className="min-w-0">
            <p className="text-never font-semibold">
              A guard will not start with this policy. Fix it in the row&apos;s form or under Files.
            </p>
            <ul role="list">
              {errors.map((error) => (
                <li key={error} className="mt-1">
                  {error}
                </li>
              ))}
            </ul>
          </div>
        </div>
      )}
    </div>
  );
}
