import { render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, it } from "vitest";
import CompactScopeExample from "./examples/compact-scope";
import ReviewExample from "./examples/review";
import ScopeExample from "./examples/scope";

const button = (name) => screen.getByRole("button", { name });

it("ends a review only when a second person agrees, and names that person", async () => {
  render(<ReviewExample />);
  await userEvent.click(button("Send for review"));
  expect(screen.getByText("Waiting for a reviewer")).toBeVisible();
  await userEvent.dblClick(button(/^Agree as Jonas Weber/));
  expect(screen.getByText("Approved by Jonas Weber")).toBeVisible();
});

it.each([ScopeExample, CompactScopeExample])(
  "%o starts again with the narrowest scope chosen",
  async (Example) => {
    render(<Example />);
    await userEvent.click(screen.getByRole("radio", { name: /^Actions like this/ }));
    await userEvent.click(button("Approve"));
    await userEvent.click(button("Start again"));
    expect(screen.getByRole("radio", { name: /^This action only/ })).toBeChecked();
  },
);
