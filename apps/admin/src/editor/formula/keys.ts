import { texts } from './texts';

export interface Key {
  /** On the key. */
  sign: string;
  /** For MathLive, #0 is the selection, #@ what stands before the caret, and #? an empty box. */
  inserts: string;
  /** Where the sign does not say it. */
  name?: () => string;
}

const signs = (pairs: string): Key[] =>
  pairs.split(/\s+/).map((pair) => ({ sign: pair.slice(0, 1), inserts: pair.slice(1) }));

export const SHAPES: Key[] = [
  { sign: '\\frac{\\square}{\\square}', inserts: '\\frac{#0}{#?}', name: texts.fraction },
  { sign: '\\square^{\\square}', inserts: '#@^{#?}', name: texts.power },
  { sign: '\\square_{\\square}', inserts: '#@_{#?}', name: texts.index },
  { sign: '\\sqrt{\\square}', inserts: '\\sqrt{#0}', name: texts.squareRoot },
  { sign: '\\sqrt[\\square]{\\square}', inserts: '\\sqrt[#?]{#0}', name: texts.otherRoot },
  { sign: '(\\square)', inserts: '\\left(#0\\right)', name: texts.brackets },
  { sign: '|\\square|', inserts: '\\left|#0\\right|', name: texts.absoluteValue },
  { sign: '\\dot{\\square}', inserts: '\\dot{#0}', name: texts.dotAbove },
  { sign: '\\overline{\\square}', inserts: '\\overline{#0}', name: texts.lineAbove },
  { sign: '\\overrightarrow{\\square}', inserts: '\\overrightarrow{#0}', name: texts.arrowAbove },
  {
    sign: '\\binom{\\square}{\\square}',
    inserts: '\\begin{pmatrix}#?\\\\#?\\end{pmatrix}',
    name: texts.column,
  },
  { sign: '\\int', inserts: '\\int_{#?}^{#?}', name: texts.integral },
  { sign: '\\sum', inserts: '\\sum_{#?}^{#?}', name: texts.sum },
];

export const SIGNS = signs(
  String.raw`×\times ÷\div ·\cdot ±\pm ≠\ne ≈\approx ≤\le ≥\ge °^{\circ} %\% ∞\infty →\to ∠\angle
  ⊥\perp ∥\parallel ∈\in ∪\cup ∩\cap`,
);

export const GREEK = signs(
  String.raw`π\pi α\alpha β\beta γ\gamma δ\delta ε\varepsilon η\eta θ\theta λ\lambda μ\mu ρ\rho
  σ\sigma τ\tau φ\varphi ω\omega Δ\Delta Σ\Sigma Ω\Omega`,
);

/** These go into mhchem's own notation, which is near to how chemists type. */
export const CHEMISTRY: Key[] = [
  { sign: '+', inserts: ' + ', name: texts.plus },
  { sign: '→', inserts: ' -> ', name: texts.gives },
  { sign: '⇌', inserts: ' <=> ', name: texts.equilibrium },
  { sign: '⁺', inserts: '^+', name: texts.positive },
  { sign: '⁻', inserts: '^-', name: texts.negative },
  { sign: '²⁺', inserts: '^2+' },
  { sign: '²⁻', inserts: '^2-' },
  { sign: '³⁺', inserts: '^3+' },
  { sign: '·', inserts: '*' },
  ...['(s)', '(l)', '(g)', '(aq)'].map((state) => ({ sign: state, inserts: state })),
];
