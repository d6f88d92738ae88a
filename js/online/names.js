// Players' names, ready to stand in a sentence.
import * as seatWords from "#words/seat";
import { isolated, listed } from "../ui/intl.js";

/** @param {Person} person */
export const personName = ({ seat, name }) => (name ? isolated(name) : seatWords.player({ seat }));

/** @type {(state: StateMessage, seat: number) => string} Never "you", which needs a message. */
export const nameIn = ({ view }, seat) => personName(view.seats[seat - 1]);

/** @type {(people: Person[], type?: "unit") => {names: string, count: number}} For a message. */
export const together = (people, type) => ({
  names: listed(people.map(personName), type),
  count: people.length,
});

/** @type {(state: StateMessage, seats: number[]) => Person[]} */
export const peopleIn = ({ view }, seats) =>
  seats.map((seat) => ({ seat, name: view.seats[seat - 1].name }));

/** @type {(state: StateMessage, seats: number[], type?: "unit") => ReturnType<typeof together>} */
export const namesOf = (state, seats, type) => together(peopleIn(state, seats), type);

/** @type {(state: StateMessage, ...wanted: Presence[]) => number[]} */
export const seatsThatAre = ({ room }, ...wanted) =>
  room.presence.flatMap((presence, index) => (wanted.includes(presence) ? [index + 1] : []));
