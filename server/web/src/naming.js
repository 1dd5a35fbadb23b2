// Asks a guest's name while the game is on its way. Someone who has not begun to answer by the time it
// has come gets the game's own page for that, which has the wardrobe too.

const namingForm = element("naming");
const nameField = /** @type {HTMLInputElement} */ (element("typed-name"));
const joinButton = /** @type {HTMLButtonElement} */ (element("join"));

/** What was in the field when Join was pressed. The game checks it. @type {string | undefined} */
let answeredName;

/** For a reload, which is what people try when a download is slow. @param {string | undefined} name */
function keepTypedName(name) {
  kept.typedName = name;
  updateHistory();
}

function askForAName() {
  const isSettled = new URLSearchParams(location.search).has("name") || kept.seat;
  if (!document.body.dataset.room || isSettled) return;
  nameField.defaultValue = storedSetting("name") ?? "";
  nameField.value = kept.typedName ?? nameField.defaultValue;
  [namingForm.hidden, element("tagline").hidden] = [false, true];
  nameField.addEventListener("focus", () => nameField.value === nameField.defaultValue && nameField.select());
  nameField.addEventListener("input", () => {
    [answeredName, joinButton.disabled] = [undefined, false];
    keepTypedName(nameField.value);
  });
  namingForm.addEventListener("submit", (event) => {
    event.preventDefault();
    [answeredName, joinButton.disabled] = [nameField.value, true];
    nameField.blur();
  });
}

/** Starting the game under someone's fingers would take their keyboard away. */
async function waitForTheName() {
  const isAnswering = () => namingForm.matches(":focus-within, :active") || nameField.value !== nameField.defaultValue;
  while (!namingForm.hidden && answeredName === undefined && isAnswering()) {
    await new Promise(requestAnimationFrame);
  }
  namingForm.inert = true;
  if (kept.typedName !== undefined) keepTypedName(undefined);
}

const namingImports = {
  answered_name: () => offer(answeredName),
};
