/** What a keyboard made for another language lacks. A mark by itself goes on the letter before it. */
const LETTERS: Record<string, string> = {
  af: 'áéèêëîïôöûü',
  az: 'çəğıİöşü',
  ca: 'àçéèíïóòúü·',
  cs: 'áčďéěíňóřšťúůýž',
  cy: 'âêîôûŵŷäëïöáà',
  da: 'æøåé',
  de: 'äöüß„“',
  eo: 'ĉĝĥĵŝŭ',
  es: 'áéíóúüñ¿¡',
  et: 'äöõüšž',
  eu: 'ñü',
  fi: 'äöåšž',
  fil: 'ñáéíóú',
  fr: 'àâæçéèêëîïôœùûüÿ«»',
  ga: 'áéíóú',
  gd: 'àèìòù',
  gl: 'áéíóúüñ',
  haw: 'āēīōūʻ',
  hr: 'čćđšž',
  hu: 'áéíóöőúüű',
  is: 'áðéíóúýþæö',
  it: 'àèéìòóù',
  ja: 'āīūēō',
  la: 'āēīōūȳ',
  lt: 'ąčęėįšųūž',
  lv: 'āčēģīķļņšūž',
  mi: 'āēīōū',
  mt: 'ċġħżàèìòù',
  nl: 'áéèëïóöü',
  no: 'æøåéô',
  pl: 'ąćęłńóśźż',
  pt: 'áàâãçéêíóôõú',
  ro: 'ăâîșț',
  ru: 'ё\u0301',
  sk: 'áäčďéíĺľňóôŕšťúýž',
  sl: 'čšž',
  sq: 'çë',
  sv: 'åäöé',
  tr: 'çğıİöşüâ',
  uk: 'ґєії\u0301',
  vi: 'ăâđêôơư\u0300\u0301\u0309\u0303\u0323',
  yo: 'ẹọṣ\u0300\u0301',
  zh: 'āáǎàēéěèīíǐìōóǒòūúǔùüǖǘǚǜ',
};
const SAME_AS: Record<string, string> = { bs: 'hr', nb: 'no', nn: 'no', tl: 'fil' };

export function lettersOf(language: string | null, asCapitals: boolean): string[] {
  const [base = ''] = language?.toLowerCase().split('-') ?? [];
  const letters = [...(LETTERS[SAME_AS[base] ?? base] ?? '')];
  if (!asCapitals) return letters;
  return letters.map((letter) => (letter === 'ß' ? 'ẞ' : letter.toUpperCase()));
}
