// The types of constraint, as the engine describes them, and what follows from that for one constraint.

import { capitalised } from "../dom.js";
import { holdsSpots, mannerOf, strokesOf } from "./shapes.js";

export class Catalogue {
  #byName;

  /** @param {Replies["catalogue"]} reply */
  constructor({ constraints, variants }) {
    this.types = constraints;
    this.variants = variants;
    this.#byName = new Map(constraints.map((type) => [type.type, type]));
  }

  /** @param {string} name */
  named(name) {
    return this.#byName.get(name);
  }

  /** @param {Constraint} constraint */
  typeOf(constraint) {
    return /** @type {ConstraintType} */ (this.#byName.get(constraint.type));
  }

  /**
   * The constraints that it is made of.
   * @param {Constraint} constraint
   * @returns {Constraint[]}
   */
  membersOf(constraint) {
    const field = this.typeOf(constraint).fields.find(({ kind }) => kind === "constraints");
    return field ? constraint[field.name] : [];
  }

  /**
   * @param {Constraint} constraint
   * @returns {string[]}
   */
  spotsOf(constraint) {
    const own = this.typeOf(constraint)
      .fields.filter(holdsSpots)
      .flatMap(({ name }) => [constraint[name]].flat(2));
    return [...new Set([...own, ...this.membersOf(constraint).flatMap((member) => this.spotsOf(member))])];
  }

  /**
   * Such as `Cage 15, at r1c1`.
   * @param {Constraint} constraint
   */
  describe(constraint) {
    const type = this.typeOf(constraint);
    const number = constraint[type.fields.find(({ kind }) => kind === "number" || kind === "digit")?.name ?? ""];
    const spots = this.spotsOf(constraint);
    const [line = spots] = strokesOf(type, constraint);
    const isLine = mannerOf(type).isOrdered && line.length > 1;
    const place = isLine ? `from ${line[0]} to ${line.at(-1)}` : `at ${line[0]}`;
    return capitalised(type.name) + (number === undefined ? "" : ` ${number}`) + (spots.length ? `, ${place}` : "");
  }
}
