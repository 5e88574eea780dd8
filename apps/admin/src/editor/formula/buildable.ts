// Only these commands pass into MathLive or out of it. It has others that link or style a page, and
// others again that the printer does not know.
export const COMMANDS = new Set(
  `frac dfrac tfrac sqrt binom left right text mathrm mathbf mathit mathbb mathcal operatorname
  overline underline overrightarrow vec hat bar dot ddot tilde widehat prime circ degree
  times div cdot pm mp ast le leq ge geq leqslant geqslant ne neq lt gt approx equiv sim cong propto
  to rightarrow leftarrow leftrightarrow Rightarrow Leftarrow Leftrightarrow mapsto implies
  in notin ni subset subseteq supset supseteq cup cap setminus backslash emptyset varnothing forall exists
  neg lnot land lor wedge vee mid parallel perp angle triangle square therefore because
  infty partial nabla sum prod int iint oint lim limits ldots cdots dots quad qquad colon
  lbrace rbrace lbrack rbrack langle rangle lfloor rfloor lceil rceil vert Vert lvert rvert
  sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh log ln lg exp min max gcd det bmod
  alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi rho
  sigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega
  begin end displaystyle`.split(/\s+/),
);
const OTHER_ENVIRONMENT = /\\(?:begin|end)(?!\{(?:[pbv]?matrix|cases)\})/;
const MARKUP_IN_WORDS = /\\(?:text|operatorname)(?![a-z])(?!\{[^{}<>&"\\]*\})/;
const BOX = /\\placeholder(?:\[[^\]]*\])?\{\}/g;

/** MathLive's own spellings, as TeX has them. */
const SPELLINGS: Record<string, string> = {
  mleft: '\\left',
  mright: '\\right',
  doubleprime: '\\prime\\prime',
  pounds: '\\text{£}',
  lparen: '(',
  rparen: ')',
  exponentialE: '\\mathrm{e}',
  imaginaryI: '\\mathrm{i}',
  differentialD: '\\mathrm{d}',
};

/** Whether the formula can be shown in the builder, and saved from it. Empty boxes aside. */
export function isBuildable(source: string): boolean {
  const tex = source.replace(BOX, '');
  const commands = [...tex.matchAll(/\\(?:([a-zA-Z]+)|.)/gs)].flatMap(([, name]) => name ?? []);
  return (
    commands.every((name) => COMMANDS.has(name)) &&
    // With ^^5c, TeX spells a backslash.
    !tex.includes('^^') &&
    !OTHER_ENVIRONMENT.test(tex) &&
    !MARKUP_IN_WORDS.test(tex)
  );
}

export function inCommonTex(built: string): string {
  return (
    built
      .replace(/\\(?:([a-zA-Z]+)|.)/gs, (command, name: string) =>
        Object.hasOwn(SPELLINGS, name) ? (SPELLINGS[name] ?? command) : command,
      )
      // MathLive raises each prime of f'' by itself, and TeX raises a letter only once.
      .replaceAll('\\prime}^{', '\\prime ')
  );
}

export function hasEmptyBox(built: string): boolean {
  return built.search(BOX) >= 0 || /(?:[\^_\]}]|\\frac|\\sqrt)\{\}(?![\^_])/.test(built);
}

export function withBoxesAs(built: string, filling: string): string {
  return built.replace(BOX, filling);
}
