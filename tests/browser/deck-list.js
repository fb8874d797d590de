// A legal Vanguard deck of invented cards.

export const LIST = `Ride deck
1x Paper Egg {grade 0}
1x Lantern Squire {grade 1}
1x Lantern Knight {grade 2}
1x Lantern Dragon {grade 3}
Main deck
3x Lantern Dragon {grade 3}
4x Kettle Colossus {grade 3}
3x Lantern Knight {grade 2}
4x Teapot Duellist {grade 2}
4x Moth Courier {grade 2}
4x Umbrella Guard {grade 1, sentinel}
4x Inkwell Scout {grade 1}
4x Sudden Drizzle {grade 1, order}
4x Spark Sprite {grade 0, critical}
4x Ember Imp {grade 0, critical}
3x Curious Crane {grade 0, draw}
4x Herbal Hare {grade 0, heal}
1x Comet Whale {grade 0, over}`;
