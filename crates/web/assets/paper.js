// A printed page's one button, which is hidden where scripts do not run.
const button = document.getElementById("print");
button?.removeAttribute("hidden");
button?.addEventListener("click", () => window.print());
