//! What a file's first bytes say, before the browser is trusted to decode it.

use fifteen::picture::{Failure, MOST_MEGAPIXELS};
use imagesize::{Compression, ImageType};

/// `None` if these bytes do not give the picture's size.
pub fn is_too_large(bytes: &[u8]) -> Option<bool> {
    let size = imagesize::blob_size(bytes).ok()?;
    Some((size.width as u64).saturating_mul(size.height as u64) > MOST_MEGAPIXELS * 1_000_000)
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
