// Only a page of rows is laid out, so that a class of thousands opens at once.
const PAGE = 200;
const headers = [...document.querySelectorAll("#students th")];
const filter = document.getElementById("filter");
const more = document.getElementById("more");
const collator = new Intl.Collator(undefined, { numeric: true });
let shown = PAGE;

function tableRow({ link, cells }) {
  const row = document.createElement("tr");
  cells.forEach((value, index) => {
    const cell = row.insertCell();
    cell.className = headers[index].className;
    const holder = index ? cell : cell.appendChild(document.createElement("a"));
    holder.textContent = value ?? "–";
    if (!index) holder.href = link;
  });
  return row;
}

function draw() {
  const words = filter.value.toLowerCase();
  const matching = rows.filter((row) => row.cells.join(" ").toLowerCase().includes(words));
  document.querySelector("#students tbody").replaceChildren(...matching.slice(0, shown).map(tableRow));
  more.hidden = matching.length <= shown;
  more.textContent = `Show more (${matching.length - shown} left)`;
}

headers.forEach((header, index) => {
  header.firstChild.onclick = () => {
    const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    headers.forEach((other) => other.removeAttribute("aria-sort"));
    header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const compare = header.className ? (a, b) => (a ?? -1) - (b ?? -1) : collator.compare;
    rows.sort((a, b) => sign * compare(a.cells[index], b.cells[index]));
    draw();
  };
});
filter.oninput = draw;
more.onclick = () => {
  shown *= 2;
  draw();
};
draw();
