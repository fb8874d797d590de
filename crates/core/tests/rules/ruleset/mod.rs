mod magic;
mod rulesets;
