// Prints a deck of the given size in a process of its own, and writes that process's peak in MB.
import { printDeck, textCards } from './print-deck';
import { wordPairs } from './word-pairs';

await printDeck(textCards(wordPairs(Number(process.argv[2]))));
console.log(process.resourceUsage().maxRSS / 1024);
