from tests.support.node import dev_package


def read_qr_code(picture):
    """As a camera would, from the pixels."""
    picture.page.evaluate((dev_package("jsqr") / "dist" / "jsQR.js").read_text("utf-8"))
    return picture.page.evaluate(
        """async (png) => {
          const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
          const { width, height } = image;
          const canvas = new OffscreenCanvas(width, height).getContext("2d");
          canvas.drawImage(image, 0, 0);
          return jsQR(canvas.getImageData(0, 0, width, height).data, width, height)?.data;
        }""",
        list(picture.screenshot()),
    )
