mod admission;
mod arrangements;
mod drops;
mod eligibility;
mod forgetting;
mod latecomers;
mod namesakes;
mod registration;
