// Sounds, made in the page. core/sounds.py has the same names.

// Each part is [wave, from hertz, to hertz, seconds from the start, seconds long].
const tune = (wave, gap, ...hertz) => hertz.map((pitch, n) => [wave, pitch, pitch, n * gap, gap * 1.6]);
const SOUNDS = {
  eat: [["triangle", 420, 840, 0, 0.1]],
  coin: tune("square", 0.07, 988, 1319),
  jump: [["square", 220, 660, 0, 0.16]],
  shoot: [["sawtooth", 1100, 180, 0, 0.14]],
  hit: [["square", 200, 90, 0, 0.09]],
  boom: [["noise", 900, 60, 0, 0.55]],
  click: [["triangle", 900, 700, 0, 0.035]],
  drop: [["sine", 190, 70, 0, 0.12]],
  clear: tune("triangle", 0.06, 523, 659, 784, 1047),
  win: tune("triangle", 0.13, 523, 659, 784, 1047, 784, 1047),
  lose: tune("triangle", 0.18, 392, 330, 262, 196),
};
const soundFiles = new Map();
let audio;

function noteParts(name) {
  const [, letter, sign, octave] = /^([A-G])([#b]?)(\d)$/.exec(name);
  const half = "C D EF G A B".indexOf(letter) + (sign === "#") - (sign === "b") + 12 * octave;
  return tune("triangle", 0.22, 440 * 2 ** ((half - 57) / 12));
}

function soundPart([wave, from, to, after, length], when = audio.currentTime, out = audio.destination) {
  const start = when + after;
  let source, last;
  if (wave === "noise") {
    const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
    buffer.copyToChannel(buffer.getChannelData(0).map(() => Math.random() * 2 - 1), 0);
    source = new AudioBufferSourceNode(audio, { buffer });
    last = source.connect(new BiquadFilterNode(audio));
  } else {
    last = source = new OscillatorNode(audio, { type: wave });
  }
  last.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  const volume = new GainNode(audio);
  const loudness = { square: 0.07, sawtooth: 0.08, noise: 0.6 }[wave] ?? 0.22;
  volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.002, start + length);
  last.connect(volume).connect(out);
  source.start(start);
  source.stop(start + length);
}

// An iPhone lets sound begin only during a touch, and a game's sounds come later than that.
export function unlockSound() {
  audio ??= new AudioContext();
  audio.resume();
}

// A file's bytes come only the first time that it is played.
export function keepSoundFile(name, bytes) {
  unlockSound();
  soundFiles.set(name, audio.decodeAudioData(bytes));
  return soundFiles.get(name);
}

export async function playSound(name) {
  unlockSound();
  if (!soundFiles.has(name)) return (SOUNDS[name] ?? noteParts(name)).forEach((part) => soundPart(part));
  const source = new AudioBufferSourceNode(audio, { buffer: await soundFiles.get(name) });
  source.connect(audio.destination);
  source.start();
}

const BEAT = 0.25; // seconds
const AHEAD = 0.5; // seconds of notes that are lined up, so that a busy page keeps time

// Loops a file or a list of notes, from some seconds in. Returns the function that stops it.
export function loopMusic(music, from) {
  unlockSound();
  const out = new GainNode(audio, { gain: 0.6 }); // under the game's sounds
  out.connect(audio.destination);
  if (typeof music === "string") {
    const playing = soundFiles.get(music).then((buffer) => {
      const source = new AudioBufferSourceNode(audio, { buffer, loop: true });
      source.connect(out);
      source.start(0, from % buffer.duration);
      return source;
    }, () => null); // the board has said that the file cannot be played
    return () => (out.disconnect(), playing.then((source) => source?.stop()));
  }
  let beat = Math.ceil(from / BEAT), when = 0;
  const lineUp = () => {
    for (when = Math.max(when, audio.currentTime); when < audio.currentTime + AHEAD; when += BEAT) {
      const note = music[beat++ % music.length];
      for (const part of note ? SOUNDS[note] ?? noteParts(note) : []) soundPart(part, when, out);
    }
  };
  lineUp();
  const timer = setInterval(lineUp, 100);
  return () => (out.disconnect(), clearInterval(timer));
}
