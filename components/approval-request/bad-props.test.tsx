import { screen } from "@testing-library/react";
import { renderToString } from "react-dom/server";
import { expect, it } from "vitest";
import { buttonNames, withEachField } from "../test-support/panel";
import { ApprovalRequest } from "./index";
import { action, approval, purpose, request, setUp } from "./test-support/request";

it.each([
  null,
  "Refund",
  { ...request, status: "pending" },
  { ...request, control: "constructor" },
  { ...request, text: " ", capability: undefined },
])("offers no approval of a request that it can't read, and warns once", (request) => {
  const { slot, warn, update } = setUp({}, { request });
  update({});
  expect(slot("notice")).toHaveTextContent("can't be approved here");
  expect(buttonNames()).toEqual([]);
  expect(warn).toHaveBeenCalledOnce();
});

it.each([{ ...purpose, until: "soon" }, { ...purpose, purpose: "" }, { kind: "always" }])(
  "does not offer the open-ended scope %j",
  (scope) => {
    const { warn } = setUp({ scopes: [action, scope] });
    expect(screen.queryByRole("radio")).toBeNull();
    expect(warn).toHaveBeenCalledOnce();
  },
);

it.each([0, "false"])("shows an action as final when reversible is %j", (reversible) => {
  const { slot, warn } = setUp({ reversible });
  expect(slot("reversibility")).toHaveTextContent("Can't be undone");
  expect(warn).toHaveBeenCalledOnce();
});

it.each([[null], [{}], [[null]], ["text"], [0]])("survives %j in any field", (value) => {
  for (const whole of [request, { ...request, status: "approved", approval }]) {
    for (const request of withEachField(whole, value)) {
      const html = renderToString(<ApprovalRequest request={request} onApprove={() => {}} />);
      expect(html).not.toMatch(/undefined|NaN|\[object/);
    }
  }
});
