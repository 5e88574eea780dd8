import type { Shift } from './runs';

function formsOf(plain: string, shifted: string): Map<string, string> {
  return new Map([...plain].map((character, index) => [character, shifted.charAt(index)]));
}

const FORMS: Record<Shift, Map<string, string>> = {
  raised: formsOf(
    '0123456789+-−–=()abcdefghijklmnoprstuvwxyz',
    '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ',
  ),
  lowered: formsOf('0123456789+-−–=()aehijklmnoprstuvx', '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ'),
};

const SIGNS: Record<Shift, string> = { raised: '^', lowered: '_' };

/** `³` where every character has such a form, and else `^(1/2)`. Spaces round it stay as they are. */
export function shiftedText(text: string, shift: Shift): string {
  return text.replace(/\S(?:.*\S)?/gu, (words) => {
    const forms = [...words].map((character) => FORMS[shift].get(character));
    return forms.every(Boolean) ? forms.join('') : `${SIGNS[shift]}(${words})`;
  });
}
