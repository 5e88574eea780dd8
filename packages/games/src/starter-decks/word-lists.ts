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

export const ANIMAL_GROUPS = `🐳 whale = mammals, 🦇 bat = mammals, 🐘 elephant = mammals,
  🐬 dolphin = mammals, 🦔 hedgehog = mammals, 🦊 fox = mammals, 🦘 kangaroo = mammals,
  🐧 penguin = birds, 🦉 owl = birds, 🦆 duck = birds, 🦩 flamingo = birds, 🦜 parrot = birds,
  🦢 swan = birds, 🦅 eagle = birds, 🐢 turtle = reptiles, 🐍 snake = reptiles, 🦎 lizard = reptiles,
  🐊 crocodile = reptiles, 🐝 bee = insects, 🦋 butterfly = insects, 🐜 ant = insects,
  🐞 ladybird = insects, 🦗 cricket = insects, 🦟 mosquito = insects`;

export const FRENCH_SENTENCES = `Je m’appelle Marie. = My name is Marie.,
  J’ai onze ans. = I am eleven years old., J’habite dans une petite ville. = I live in a small town.,
  Mon frère joue au football. = My brother plays football.,
  Nous avons un chat noir. = We have a black cat.,
  Je n’aime pas le fromage. = I do not like cheese., Où est la gare ? = Where is the station?,
  Elle va à l’école en bus. = She goes to school by bus.,
  Il y a trois chambres. = There are three bedrooms., Quelle heure est-il ? = What time is it?,
  Ma sœur lit un livre. = My sister is reading a book.,
  Je voudrais un verre d’eau. = I would like a glass of water.`;
