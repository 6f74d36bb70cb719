// Reading and writing a tool's fields. Python checks the values, so here they stay as they were typed.

import { html } from "../../browser/dom.js";
import { label } from "../../browser/labels.js";

const MOST_ROWS = 500;

/** The fields directly inside a form or a group, or the rows of a list. */
export const partsOf = (parent) => [
  ...parent.querySelectorAll(":scope > .rb-fields > [data-field], :scope > ol > li > [data-field]"),
];

export const inputOf = (field) => field.querySelector("input, select");

export function read(field) {
  const input = inputOf(field);
  switch (field.dataset.kind ?? "group") {
    case "group":
      return Object.fromEntries(partsOf(field).map((part) => [part.dataset.field, read(part)]));
    case "list":
      return partsOf(field).map(read);
    case "switch":
      return input.checked;
    default:
      // A browser hides what it cannot read as a number, which would pass for an empty field.
      return input.validity.badInput ? "?" : input.value;
  }
}

export function wordRowButtons(root) {
  for (const add of root.querySelectorAll("[data-action=add]"))
    add.textContent = label("tool.add", "Add a row");
  for (const remove of root.querySelectorAll("[data-action=remove]")) {
    const row = remove.parentElement;
    const number = [...row.parentElement.children].indexOf(row) + 1;
    remove.textContent = "×";
    remove.ariaLabel = label("tool.remove", "Remove row {number}", { number });
  }
}

export function addRow(list) {
  const row = list.querySelector(":scope > template").content.firstElementChild.cloneNode(true);
  return list.querySelector(":scope > ol").appendChild(row);
}

export function write(field, value) {
  const input = inputOf(field);
  switch (field.dataset.kind ?? "group") {
    case "group":
      for (const part of partsOf(field)) {
        if (Object.hasOwn(value ?? {}, part.dataset.field)) write(part, value[part.dataset.field]);
      }
      break;
    case "list":
      field.querySelector(":scope > ol").replaceChildren();
      // One row too many is kept, for Python to refuse.
      for (const item of [value].flat().slice(0, MOST_ROWS + 1)) write(addRow(field).firstElementChild, item);
      wordRowButtons(field);
      break;
    case "switch":
      input.checked = ["true", "1"].includes(String(value).toLowerCase());
      break;
    default:
      input.value = value ?? "";
      // A choice that is not on offer is kept, so that Python refuses it and the reader sees why.
      if (input.selectedIndex < 0) input.add(new Option(value ?? "", value ?? "", false, true));
  }
}

/** Give a choice the options that its `Choices` function now returns. */
export function offer(field, { options, value }) {
  const select = inputOf(field);
  const blank = [...select.options].filter((option) => option.value === "" && option.text);
  const fresh = options.map((option) => html("option", { value: option }, option));
  const same = (option, place) => option.value === select.options[blank.length + place].value;
  if (select.length !== blank.length + fresh.length || !fresh.every(same)) {
    select.replaceChildren(...blank, ...fresh);
  }
  select.value = value ?? "";
}

/** The innermost field along a path of names and row numbers. */
export function fieldAt(parent, [step, ...rest]) {
  const parts = partsOf(parent);
  const part = typeof step === "number" ? parts[step] : parts.find((one) => one.dataset.field === step);
  return part ? fieldAt(part, rest) : parent;
}
