// On a narrow screen, a bracket opens at the round being played.

const playing = document.querySelector(".bracket > [data-playing]");
const bracket = playing?.parentElement;
if (playing && bracket) bracket.scrollLeft = playing.getBoundingClientRect().left - bracket.getBoundingClientRect().left;
