// The questions and answers under the rules.
import site from "#site";
import { find, html } from "../ui/dom.js";

const QUESTIONS = [
  [
    "Do we have to pass the device?",
    "No. War has no secrets, so lay it between you. Each player taps anywhere on their own side, and the cards open once everyone has. Tapping at the same instant is fine. To sit opposite each other, set Seating to Facing in the menu.",
  ],
  [
    "What happens in a tie?",
    "A war. Those who tied for highest add cards face down and turn up one more, and the highest takes everything on the table. Another tie means another war, for a bigger pot.",
  ],
  [
    "What if I have fewer than four cards for a war?",
    "You lay what you can and keep your last card to turn face up. With no card at all, you are out. If nobody has a card left, the game is a draw. A house rule can make a short hand lose at once instead.",
  ],
  [
    "Can a game go on for ever?",
    "With some ways of picking up the cards, yes: the decks fall into a loop. So a game is called a draw after 10,000 battles. With the Classic rules this almost never happens.",
  ],
  [
    "Is it pure chance?",
    "Yes. The deal decides everything, and it favours nobody. The computer’s level only changes how quickly it flips. Only Speed and Slap take skill: quick eyes win there, and the level sets the computer’s reaction time.",
  ],
  [
    "How are the cards shuffled?",
    "By your device, so that every order of the deck is equally likely. The one exception is a Classic game for two that begins while War is still loading. So that you can play at once, its first flips, 20 at most, come from one of 256 ready-made deals picked at random. Half of them are the others with the hands swapped, so neither seat is favoured. When loading ends, your device shuffles every card that has not been laid yet.",
  ],
  [
    "How long does a game take?",
    "Classic averages 178 battles, which is about six minutes here, but some games take several times that. Quick stops after 30 battles. You can also switch on Autoplay, or choose Finish the game in the menu.",
  ],
  [
    "Where is my game saved, and what clears it?",
    "In this browser, on this device, after every move. Same-device, computer and Learn games each have their own save. New round replaces one. Clearing this site’s data or closing a private window removes them all. Safari may also clear them after a week without a visit, unless you add War to your home screen, where it starts with saves of its own. A table inside someone else’s page keeps them for less long.",
  ],
  [
    "Can children practise maths with it?",
    "Yes. Tap Kids. Children of 3 to 6 say which card is bigger, and need not read. For ages 6 to 11, choose Addition, Subtraction, Multiplication or Fractions: each player turns up two cards, and the pupil works out who wins. The same four are under More games, where the table shows the working. In Learn, the grown-ups’ menu has reports, and a link that sets up a whole class.",
  ],
  [
    "Does it keep score?",
    "Not from game to game. This device keeps only a few records, such as the biggest pot and the longest game, for each variant. They count for freshly shuffled deals, and you can clear them.",
  ],
  [
    "Why is there no sound?",
    "Sound starts switched off, except in Learn. Switch it on with the speaker button at the top. On an iPhone, the silent switch also mutes the game.",
  ],
  [
    "Which keys can I use?",
    "A flips for Player 1 and L for Player 2, then P and Q for Players 3 and 4. Space presses the button in focus. Slap keys are shown on the slap buttons, and Escape pauses a slap game. You can switch the letter keys off in the menu.",
  ],
];

const ABOUT_ROOMS = [
  [
    "How do I keep my seat in an online room?",
    "This browser remembers it. Open the same invitation, or choose the room under Online. On another device, or after clearing site data, open the invitation and tap “That’s my seat”. Any player can then let you in, even you on your old device. The game is as you left it.",
  ],
  [
    "Can we change the game without a new room?",
    "Yes. Tap the game’s name, choose, and ask to deal. It starts once everyone says yes. Under Room you can change your name or face, give up your seat, or free the seat of someone who has gone.",
  ],
  [
    "How long does a room last?",
    "Seven days from the last move, or from the last time that a player came back to it. Losing your connection pauses the game and never loses it.",
  ],
];

export function drawFaq() {
  const answers = [...QUESTIONS, ...(site.roomsUrl ? ABOUT_ROOMS : [])].map(([question, answer]) =>
    html("details", {}, html("summary", {}, question), html("p", {}, answer)),
  );
  find("#faq").replaceChildren(...answers);
}
