//! Between the floating-point model and version 1 of the engine's network file.

use tammi_ai::shape::{self, FORMAT};

use super::model::Model;

// The integer that stands for 1.0 in each kind of number.
const INPUT_WEIGHT: f32 = shape::SUM_ONE as f32;
const UNIT_WEIGHT: f32 = shape::UNIT_WEIGHT_ONE as f32;
const UNIT_BIAS: f32 = shape::UNIT_ONE as f32;
const OUTPUT_WEIGHT: f32 = shape::OUTPUT_WEIGHT_ONE as f32;
const OUTPUT_BIAS: f32 = UNIT_BIAS * OUTPUT_WEIGHT;

/// Clips the weights to what the integers can hold, with 24 pieces on the board.
pub(super) fn keep_in_range(model: &mut Model) {
    let clip = |numbers: &mut [f32], most: f32| {
        numbers.iter_mut().for_each(|number| *number = number.clamp(-most, most))
    };
    clip(model.inputs.as_flattened_mut(), 5.0);
    clip(&mut model.biases, 5.0);
    for head in &mut model.heads {
        clip(head.weights.as_flattened_mut(), 127.0 / UNIT_WEIGHT);
        clip(&mut head.output_weights, 16.0);
    }
}

/// Visits each number in the order of the file, with its scale and its width in bytes.
fn for_each_number(model: &mut Model, mut visit: impl FnMut(&mut f32, f32, usize)) {
    let mut run = |numbers: &mut [f32], scale, width| {
        numbers.iter_mut().for_each(|number| visit(number, scale, width))
    };
    run(model.inputs.as_flattened_mut(), INPUT_WEIGHT, 2);
    run(&mut model.biases, INPUT_WEIGHT, 2);
    for head in &mut model.heads {
        run(head.weights.as_flattened_mut(), UNIT_WEIGHT, 1);
        run(&mut head.biases, UNIT_BIAS, 4);
        run(&mut head.output_weights, OUTPUT_WEIGHT, 4);
        run(&mut head.output_bias[..1], OUTPUT_BIAS, 4);
    }
}

pub(super) fn to_file(model: &Model) -> Vec<u8> {
    let mut body = Vec::new();
    for_each_number(&mut Box::new(*model), |number, scale, width| {
        body.extend(&((*number * scale).round() as i32).to_le_bytes()[..width]);
    });
    FORMAT.wrap(&body)
}

/// The model in a file that the engine has accepted.
pub(super) fn from_file(file: &[u8]) -> Box<Model> {
    let mut model = bytemuck::zeroed_box();
    let (body, mut at) = (FORMAT.unwrap(file).expect("the engine has accepted it"), 0);
    for_each_number(&mut model, |number, scale, width| {
        // Read into the high bytes and shifted down, which carries the sign.
        let mut bytes = [0; 4];
        bytes[4 - width..].copy_from_slice(&body[at..at + width]);
        *number = (i32::from_le_bytes(bytes) >> (32 - 8 * width)) as f32 / scale;
        at += width;
    });
    model
}

#[cfg(test)]
mod tests {
    use tammi_ai::Network;
    use tammi_core::Position;

    use super::*;
    use crate::train::{model, samples::Sample};

    #[test]
    fn the_engine_scores_as_the_model_does_in_every_phase() {
        let model = Model::random(&mut fastrand::Rng::with_seed(3));
        let file = to_file(&model);
        assert_eq!(to_file(&from_file(&file)), file);
        let network = Network::from_bytes(&file).unwrap();
        for fen in [
            "B:W21-32:B1-12",
            "B:WK2,18,21,28,31,32:B3,5,8,13,16,20",
            "B:W21-24:BK25,1-3",
            "B:WK9:B1,K30",
        ] {
            let position: Position = fen.parse().unwrap();
            let sample = Sample::new(&position, network.evaluate(&position).expectation());
            let error = model::backpropagate(&model, &[sample], &mut bytemuck::zeroed_box()).sqrt();
            assert!(error < 0.02, "{fen}: {error}");
        }
    }
}
