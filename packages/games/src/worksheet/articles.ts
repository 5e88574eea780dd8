/** Words that lists put before the word to learn: articles, and the mark of an infinitive. */
const ARTICLES: Record<string, string> = {
  ca: "el|la|els|les|un|una|l'",
  cy: 'y|yr',
  da: 'en|et|at',
  de: 'der|die|das|ein|eine',
  el: 'ο|η|το|οι|τα|ένας|μια|μία|ένα',
  en: 'the|a|an|to',
  es: 'el|la|los|las|un|una|unos|unas',
  fr: "de la|de l'|le|la|les|un|une|des|du|l'",
  ga: 'an|na',
  hu: 'a|az',
  it: "il|lo|la|i|gli|le|un|uno|una|l'|un'",
  nb: 'en|ei|et|å',
  nl: "de|het|een|'t",
  nn: 'ein|ei|eit|å',
  no: 'en|ei|et|å',
  pt: 'o|a|os|as|um|uma',
  ro: 'un|o',
  sv: 'en|ett|att',
};

/** One article, or several with slashes as in `der/die Angestellte`, before another word. */
function patternOf(articles: string): RegExp {
  const each = articles
    .split('|')
    .map((article) => (article.endsWith("'") ? article : `${article}(?=[\\s/])`));
  const one = `(?:${each.join('|').replaceAll("'", "['’ʼ‘´]")})`;
  return new RegExp(`^${one}(?:\\s*/\\s*${one})*\\s*(?=[^\\s/])`, 'iu');
}

const PATTERNS = new Map(Object.entries(ARTICLES).map(([tag, list]) => [tag, patternOf(list)]));

/** `pt` for `pt-BR`. */
export function baseLanguage(tag: string | null): string {
  return tag?.toLowerCase().split('-')[0] ?? '';
}

/** The article keeps any space after it, so the two parts join into the text again. */
export function splitArticle(text: string, language: string | null): [string, rest: string] {
  const article = PATTERNS.get(baseLanguage(language))?.exec(text)?.[0] ?? '';
  return [article, text.slice(article.length)];
}
