//! Between the pictures of `image` and those of recognition.

use fifteen_recognition::Pixels;
use image::buffer::ConvertBuffer;
use image::{RgbImage, RgbaImage};

pub fn pixels(image: &RgbImage) -> Pixels {
    let rgba: RgbaImage = image.convert();
    Pixels::from_rgba(image.width() as usize, image.height() as usize, &rgba)
        .expect("it is not empty")
}

pub fn image_of(pixels: &Pixels) -> RgbImage {
    RgbaImage::from_raw(pixels.width() as u32, pixels.height() as u32, pixels.to_rgba())
        .expect("each pixel is there")
        .convert()
}
