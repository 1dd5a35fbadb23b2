//! How colours are seen: their contrast, their distance, and the three kinds of colour blindness.

use glam::{Mat3, Vec3};

/// Each kind at its most severe, as Machado, Oliveira and Fernandes (2009) model it. Rows, for linear RGB.
pub const BLINDNESSES: [(&str, [f32; 9]); 3] = [
    ("protanopia", [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052]),
    ("deuteranopia", [0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969]),
    ("tritanopia", [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304]),
];
/// The two steps of Björn Ottosson's Oklab.
const TO_CONES: [f32; 9] = [0.412, 0.536, 0.051, 0.212, 0.681, 0.107, 0.088, 0.282, 0.630];
const TO_OKLAB: [f32; 9] = [0.210, 0.794, -0.004, 1.978, -2.429, 0.451, 0.026, 0.783, -0.809];

fn times(rows: &[f32; 9], colour: Vec3) -> Vec3 {
    Mat3::from_cols_array(rows).transpose() * colour
}

/// From sRGB, with each part from 0 to 1.
fn linear(colour: Vec3) -> Vec3 {
    let part =
        |part: f32| if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) };
    colour.to_array().map(part).into()
}

pub fn as_seen_with(blindness: &[f32; 9], colour: Vec3) -> Vec3 {
    let part = |part: f32| {
        if part <= 0.003_13 { part * 12.92 } else { 1.055 * part.powf(1.0 / 2.4) - 0.055 }
    };
    times(blindness, linear(colour)).clamp(Vec3::ZERO, Vec3::ONE).to_array().map(part).into()
}

/// As WCAG has it, from 0 to 1.
pub fn luminance(colour: Vec3) -> f32 {
    linear(colour).dot(Vec3::new(0.2126, 0.7152, 0.0722))
}

/// As WCAG has it, from 1 to 21.
pub fn contrast(one: Vec3, other: Vec3) -> f32 {
    let [one, other] = [one, other].map(|colour| luminance(colour) + 0.05);
    one.max(other) / one.min(other)
}

/// In Oklab, where black and white are 1 apart.
pub fn distance(one: Vec3, other: Vec3) -> f32 {
    let oklab = |colour| times(&TO_OKLAB, times(&TO_CONES, linear(colour)).powf(1.0 / 3.0));
    oklab(one).distance(oklab(other))
}
