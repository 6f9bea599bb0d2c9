// An array is passed as its `id`: the address of NumPy's PyArrayObject, which is read here.
// Axes are counted from the end, the last being 1. An axis that an array lacks is broadcast.

export function data(array: usize): usize {
  return load<usize>(array, 8);
}

function rank(array: usize): isize {
  return load<isize>(array, 12);
}

export function size(array: usize, axis: isize): isize {
  return axis > rank(array) ? 1 : load<isize>(load<usize>(array, 16) + (rank(array) - axis) * 4);
}

/** In bytes. */
export function stride(array: usize, axis: isize): isize {
  if (size(array, axis) === 1) return 0;
  return load<isize>(load<usize>(array, 20) + (rank(array) - axis) * 4);
}

/** The product of the sizes from this axis to the first. */
export function count(array: usize, axis: isize): isize {
  let product: isize = 1;
  for (; axis <= rank(array); axis++) product *= size(array, axis);
  return product;
}

/** Where one of the matrices of `array` starts, when it is broadcast to the shape of `whole`. */
export function matrix(array: usize, whole: usize, index: isize): usize {
  let at = data(array);
  for (let axis: isize = 3; index; axis++) {
    at += (index % size(whole, axis)) * stride(array, axis);
    index /= size(whole, axis);
  }
  return at;
}
