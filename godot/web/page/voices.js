// The system's voices. A browser's other voices would send the words to a server.

const localVoices = () =>
  window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];

// Some browsers begin to load their voices only when they are first asked.
localVoices();

/** As JSON, in the form of Godot's own list. */
export function listVoices() {
  const voices = localVoices().map((voice) => ({ id: voice.voiceURI, language: voice.lang }));
  return JSON.stringify(voices);
}

/**
 * @param {string} text
 * @param {string} id
 * @param {number} rate
 */
export function speak(text, id, rate) {
  const voice = localVoices().find((voice) => voice.voiceURI === id);
  if (voice) {
    const words = new SpeechSynthesisUtterance(text);
    speechSynthesis.speak(Object.assign(words, { voice, lang: voice.lang, rate }));
  }
}

export function hush() {
  speechSynthesis.cancel();
}
