/** Returns the value at a point, and writes the gradient there. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

const MAX_STEPS = 40;
const REMEMBERED_STEPS = 6;
const TOLERANCE = 5e-4;

function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += (a[i] ?? 0) * (b[i] ?? 0);
  return total;
}

function addScaled(target: Float64Array, scale: number, addend: Float64Array): Float64Array {
  for (let i = 0; i < target.length; i++) target[i] = (target[i] ?? 0) + scale * (addend[i] ?? 0);
  return target;
}

function multiply(target: Float64Array, scale: number, factors: Float64Array): Float64Array {
  for (let i = 0; i < target.length; i++) target[i] = (target[i] ?? 0) * scale * (factors[i] ?? 0);
  return target;
}

interface Step {
  readonly move: Float64Array;
  readonly gradientChange: Float64Array;
  readonly curvature: number;
}

/** The gradient times the inverse curvature that the latest steps suggest. */
function newtonStep(
  gradient: Float64Array,
  latestFirst: readonly Step[],
  scales: Float64Array,
): Float64Array {
  const direction = gradient.slice();
  const shares = latestFirst.map((step) => {
    const share = dot(step.move, direction) / step.curvature;
    addScaled(direction, -share, step.gradientChange);
    return { step, share };
  });
  const [last] = latestFirst;
  const size = last
    ? last.curvature / dot(last.gradientChange, multiply(last.gradientChange.slice(), 1, scales))
    : 1;
  multiply(direction, size, scales);
  for (const { step, share } of shares.reverse()) {
    addScaled(direction, share - dot(step.gradientChange, direction) / step.curvature, step.move);
  }
  return direction;
}

/**
 * The lowest point of a strictly convex function, by L-BFGS from the origin. `scales` is a guess at each
 * coordinate's inverse curvature. The number of steps is capped, which keeps the cost linear.
 */
export function minimize(objective: Objective, scales: Float64Array): Float64Array {
  let point: Float64Array = new Float64Array(scales.length);
  let gradient = new Float64Array(scales.length);
  let value = objective(point, gradient);
  let steps: Step[] = [];
  for (let count = 0; count < MAX_STEPS; count++) {
    const direction = newtonStep(gradient, steps, scales);
    const slope = dot(direction, gradient);
    if (slope <= TOLERANCE * value) break;
    const nextGradient = new Float64Array(scales.length);
    let stride = 2;
    let next: Float64Array;
    let nextValue: number;
    do {
      stride /= 2;
      next = addScaled(point.slice(), -stride, direction);
      nextValue = objective(next, nextGradient);
    } while (nextValue > value - 1e-4 * stride * slope && stride > 1e-9);
    const move = addScaled(next.slice(), -1, point);
    const gradientChange = addScaled(nextGradient.slice(), -1, gradient);
    const curvature = dot(move, gradientChange);
    if (!(curvature > 0)) break;
    steps = [{ move, gradientChange, curvature }, ...steps.slice(0, REMEMBERED_STEPS - 1)];
    [point, gradient, value] = [next, nextGradient, nextValue];
  }
  return point;
}
