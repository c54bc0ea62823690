//! What a file's first bytes say, before the browser is trusted to decode it.

use fifteen::picture::{Failure, MOST_MEGAPIXELS};
use imagesize::{Compression, ImageType};

/// `None` if these bytes do not give the picture's size.
pub fn is_too_large(bytes: &[u8]) -> Option<bool> {
    let [width, height] = match imagesize::image_type(bytes).ok()? {
        // Browsers decode files of these two formats that `imagesize` refuses or misreads.
        ImageType::Jpeg => jpeg_size(bytes)?,
        ImageType::Bmp => bmp_size(bytes)?,
        _ => imagesize::blob_size(bytes).map(|it| [it.width as u64, it.height as u64]).ok()?,
    };
    Some(width.saturating_mul(height) > MOST_MEGAPIXELS * 1_000_000)
}

/// As decoders do, it passes over whatever stands between two segments.
fn jpeg_size(mut bytes: &[u8]) -> Option<[u64; 2]> {
    let word = |bytes: &[u8], at| Some(u16::from_be_bytes(*bytes.get(at..)?.first_chunk()?));
    loop {
        let is_marker = |pair: &[u8]| pair[0] == 0xff && !matches!(pair[1], 0x00 | 0xff);
        let start = bytes.windows(2).position(is_marker)?;
        let (marker, segment) = (bytes[start + 1], &bytes[start + 2..]);
        bytes = match marker {
            // A frame, of any coding.
            0xc0..=0xc3 | 0xc5..=0xc7 | 0xc9..=0xcb | 0xcd..=0xcf => {
                return Some([word(segment, 5)?, word(segment, 3)?].map(u64::from));
            }
            // These have no length.
            0x01 | 0xd0..=0xd9 => segment,
            _ => segment.get(word(segment, 0)?.into()..)?,
        };
    }
}

/// Rows that are stored from the top down have a negative height, and OS/2's header short sides.
fn bmp_size(bytes: &[u8]) -> Option<[u64; 2]> {
    const OS2_HEADER_BYTES: i32 = 12;
    let long = |at| Some(i32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
    let sides = match long(14)? {
        OS2_HEADER_BYTES => [long(18)? & 0xffff, long(18)? >> 16],
        _ => [long(18)?, long(22)?],
    };
    Some(sides.map(|side| side.unsigned_abs().into()))
}

/// What to blame if the file does not decode: its format, unless every browser knows that one.
pub fn likely_failure(bytes: &[u8], media_type: &str) -> Failure {
    let rare_format = match imagesize::image_type(bytes) {
        Ok(ImageType::Heif(Compression::Av1)) => Some("AVIF"),
        Ok(ImageType::Heif(_)) => Some("HEIC"),
        Ok(ImageType::Jxl) => Some("JPEG XL"),
        Ok(ImageType::Psd) => Some("PSD"),
        Ok(ImageType::Tiff) => Some("TIFF"),
        Ok(_) => None,
        Err(_) if bytes.is_empty() => None,
        Err(_) => rare_subtype(media_type),
    };
    rare_format.map_or(Failure::Damaged, |name| Failure::Format(name.to_ascii_uppercase()))
}

fn rare_subtype(media_type: &str) -> Option<&str> {
    let name = media_type.strip_prefix("image/")?.trim_start_matches("x-").trim_end_matches("+xml");
    (!["bmp", "gif", "jpeg", "png", "webp"].contains(&name)).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn png(width: u32, height: u32) -> Vec<u8> {
        [&b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR"[..], &width.to_be_bytes(), &height.to_be_bytes()]
            .concat()
    }

    #[test]
    fn the_limit_is_120_megapixels() {
        assert_eq!(is_too_large(&png(12_000, 10_000)), Some(false));
        assert_eq!(is_too_large(&png(12_000, 10_001)), Some(true));
        assert_eq!(is_too_large(&png(u32::MAX, u32::MAX)), Some(true));
        assert_eq!(is_too_large(&png(1, 1)[..20]), None);
    }

    #[test]
    fn a_jpeg_has_the_size_of_its_own_frame_whatever_stands_between_its_segments() {
        let frame = |side: u16| {
            [&b"\xff\xc0\0\x0b\x08"[..], &side.to_be_bytes(), &side.to_be_bytes(), &[1; 4]].concat()
        };
        let with_thumbnail = [&b"\xff\xd8\xff\xe1\0\x0f"[..], &frame(60_000)].concat();
        for between in [&b""[..], b"\xff\xff\xff", b"\0\0", b"\xff\0junk\xff\xd0"] {
            let jpeg = |side| [&with_thumbnail[..], between, &frame(side)].concat();
            assert_eq!(is_too_large(&jpeg(10_000)), Some(false), "{between:?}");
            assert_eq!(is_too_large(&jpeg(11_000)), Some(true), "{between:?}");
            let before_its_size = jpeg(1).len() - 5;
            assert!((0..before_its_size).all(|end| is_too_large(&jpeg(1)[..end]).is_none()));
        }
    }

    #[test]
    fn a_bmp_may_be_stored_from_the_top_down_or_have_the_short_header() {
        let bmp = |fields: [i32; 3]| {
            [&b"BM"[..], &[0; 12], fields.map(i32::to_le_bytes).as_flattened()].concat()
        };
        assert_eq!(is_too_large(&bmp([40, 600, -800])), Some(false));
        assert_eq!(is_too_large(&bmp([40, 12_000, -10_001])), Some(true));
        assert_eq!(is_too_large(&bmp([40, i32::MIN, i32::MIN])), Some(true));
        assert_eq!(is_too_large(&bmp([12, 600 | 800 << 16, 1 | 24 << 16])), Some(false));
    }

    #[test]
    fn the_content_names_the_format_and_the_media_type_only_failing_that() {
        let format = |name: &str| Failure::Format(name.into());
        let cases: [(&[u8], &str, Failure); 8] = [
            (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "image/jpeg", format("HEIC")),
            (b"II*\0\x08\0\0\0\0\0\0\0\0\0\0\0", "", format("TIFF")),
            (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "image/svg+xml", format("SVG")),
            (b"FUJIFILMCCD-RAW 0201", "image/x-fuji-raf", format("FUJI-RAF")),
            (&png(9, 9), "image/heic", Failure::Damaged),
            (b"<html>Not found</html>", "image/png", Failure::Damaged),
            (b"%PDF-1.7 and so on", "application/pdf", Failure::Damaged),
            (b"", "image/heic", Failure::Damaged),
        ];
        for (bytes, media_type, expected) in cases {
            assert_eq!(likely_failure(bytes, media_type), expected, "{media_type}");
        }
    }
}
