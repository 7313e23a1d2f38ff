/** Image files that are chosen with a pack. They are shrunk here, so that photographs fit in an
 * upload and in the browser's storage. The server re-encodes them all the same. */

const SIDE = 480;
const SMALL_BYTES = 30_000;
const FILE_BYTES = 20_000_000;
const MOST_FILES = 20;
const MOST_PICTURES = 300;

/** Even of a format that the server will refuse. @param {{ name: string }} file */
export function isPicture({ name }) {
  return /\.(png|jpe?g|jfif|webp|gif|svg|bmp|tiff?|hei[cf]|avif|psd)$/i.test(name);
}

/** Why these files are too many for one pack, or "". @param {{ name: string }[]} files */
export function tooMany(files) {
  const pictures = files.filter(isPicture).length;
  if (pictures > MOST_PICTURES) return `Choose at most ${MOST_PICTURES} pictures.`;
  if (files.length - pictures <= MOST_FILES) return "";
  return `Choose at most ${MOST_FILES} files: one pack, and its spreadsheets.`;
}

/** The names of the files, with several pictures only counted. @param {{ name: string }[]} files */
export function namesOf(files) {
  const pictures = files.filter(isPicture).length;
  const names = files.filter((file) => pictures < 4 || !isPicture(file)).map(({ name }) => name);
  return pictures < 4 ? names : [...names, `${pictures} pictures`];
}

/** The files, with each large picture made small under the same name. One is decoded at a time.
 * @param {File[]} files */
export async function withPicturesShrunk(files) {
  const done = [];
  for (const file of files) {
    const large = isPicture(file) && file.size > SMALL_BYTES;
    done.push(large ? new File([await shrunk(file)], file.name) : file);
  }
  return done;
}

/** Of a file that cannot be used it gives the start, from which the server says what is wrong.
 * @param {File} file @returns {Promise<Blob>} */
async function shrunk(file) {
  if (file.size > FILE_BYTES) {
    throw new Error(`${file.name} is larger than the limit of 20 MB for a picture.`);
  }
  const start = file.slice(0, SMALL_BYTES);
  if (!/\.(png|jpe?g|jfif|webp|gif)$/i.test(file.name)) return start;
  const image = await createImageBitmap(file).catch(() => null); // it follows EXIF rotation
  if (!image) return start;
  const scale = Math.min(1, SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((x) => Math.ceil(x * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  image.close();
  let made = start;
  for (const quality of [0.9, 0.8, 0.65, 0.5]) {
    made = await new Promise((done) =>
      canvas.toBlob((x) => done(x ?? start), "image/jpeg", quality),
    );
    if (made.size <= SMALL_BYTES) break;
  }
  return made;
}
