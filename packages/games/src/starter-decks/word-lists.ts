export const ANIMALS = `🐶 = dog, 🐱 = cat, 🐭 = mouse, 🐰 = rabbit, 🦊 = fox, 🐻 = bear, 🐼 = panda,
  🐨 = koala, 🐯 = tiger, 🦁 = lion, 🐮 = cow, 🐷 = pig, 🐸 = frog, 🐵 = monkey, 🐔 = hen,
  🐧 = penguin, 🐥 = chick, 🦆 = duck, 🦅 = eagle, 🦉 = owl, 🦚 = peacock, 🐺 = wolf, 🦃 = turkey,
  🐴 = horse, 🐝 = bee, 🐛 = caterpillar, 🦋 = butterfly, 🐌 = snail, 🐞 = ladybird, 🐜 = ant,
  🐢 = turtle, 🐍 = snake, 🦎 = lizard, 🐙 = octopus, 🦀 = crab, 🦞 = lobster, 🐠 = fish,
  🐬 = dolphin, 🐳 = whale, 🦈 = shark, 🐊 = crocodile, 🦓 = zebra, 🦍 = gorilla, 🐘 = elephant,
  🦛 = hippo, 🦏 = rhino, 🐪 = camel, 🦒 = giraffe, 🦘 = kangaroo, 🐑 = sheep, 🦌 = deer,
  🦜 = parrot, 🦩 = flamingo, 🦔 = hedgehog, 🐿️ = squirrel, 🦭 = seal, 🦥 = sloth`;

/** No two are a letter apart, so none is mistaken for another in a race. */
export const EASY_WORDS = `sun = ☀️, moon = 🌙, star = ⭐, rain = 🌧️, tree = 🌳, leaf = 🍃, fire = 🔥,
  cat = 🐱, dog = 🐶, pig = 🐷, hen = 🐔, fish = 🐟, frog = 🐸, duck = 🦆, bird = 🐦, ant = 🐜,
  owl = 🦉, sheep = 🐑, crab = 🦀, egg = 🥚, milk = 🥛, cake = 🍰, apple = 🍎, bread = 🍞, corn = 🌽,
  lemon = 🍋, bus = 🚌, van = 🚐, ship = 🚢, bike = 🚲, plane = ✈️, rocket = 🚀, bed = 🛏️, door = 🚪,
  key = 🔑, box = 📦, book = 📖, clock = ⏰, chair = 🪑, house = 🏠, tent = ⛺, ball = ⚽, drum = 🥁,
  gift = 🎁, flag = 🚩, map = 🗺️, ring = 💍, crown = 👑, sock = 🧦, shoe = 👟, dress = 👗, hand = ✋,
  foot = 🦶, nose = 👃, eye = 👁️, baby = 👶, web = 🕸️`;

export const FRENCH = `le livre = the book, le cahier = the exercise book, le stylo = the pen,
  le crayon = the pencil, la gomme = the rubber, la règle = the ruler, le cartable = the school bag,
  la trousse = the pencil case, les ciseaux = the scissors, la colle = the glue,
  le tableau = the board, l’ordinateur = the computer, l’école = the school, l’élève = the pupil,
  la bibliothèque = the library, la maison = the house, la porte = the door,
  la fenêtre = the window, la chaise = the chair, le lit = the bed, la cuisine = the kitchen,
  la chambre = the bedroom, le jardin = the garden, l’escalier = the stairs, la clé = the key,
  le miroir = the mirror, la sœur = the sister, le frère = the brother, le pain = the bread,
  l’eau = the water, le fromage = the cheese`;
