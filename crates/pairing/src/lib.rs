//! Exact Swiss pairing in near-linear time, with draws that anyone can repeat.
