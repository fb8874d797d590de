mod magic;
mod mistakes;
mod rulesets;
