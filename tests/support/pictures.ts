/** Renders a grid, and returns its pixels as rows of "#rrggbb", with "#rrggbbaa" for those that are not opaque. */
export function pictureOf(grid, width, height, options?) {
  const data = new Uint8ClampedArray(width * height * 4).fill(77);
  grid.render({ data, width, height }, options);
  const hexadecimal = Buffer.from(data.buffer).toString("hex");
  const pixel = (index) => `#${hexadecimal.slice(index * 8, index * 8 + 8).replace(/ff$/, "")}`;
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => pixel(y * width + x)),
  );
}
