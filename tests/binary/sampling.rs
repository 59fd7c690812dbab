//! Keeps `cargo test` quick. The unit tests in `src` use this file too.

/// Every `step`th case of a wide sweep, or all of them if `HOTSEAT_WHOLE` is set.
/// Choose a step that shares no factor with the cycles in the cases, so that each kind is met.
pub fn sampled<T>(cases: impl IntoIterator<Item = T>, step: usize) -> impl Iterator<Item = T> {
    let is_whole = std::env::var_os("HOTSEAT_WHOLE").is_some();
    cases.into_iter().step_by(if is_whole { 1 } else { step })
}
