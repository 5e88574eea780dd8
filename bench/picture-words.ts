// Everyday primary-school words in English, French and Spanish, and the drawings that would be right
// for each. The answers are model-labelled. A word with none has no fitting drawing.
const LIST = `
the cat | le chat | el gato | 🐈 🐱
the dog | le chien | el perro | 🐕 🐶
a horse | un cheval | un caballo | 🐎 🐴
cow | la vache | la vaca | 🐄 🐮
pig | le cochon | el cerdo | 🐖 🐷
sheep | le mouton | la oveja | 🐑 🐏
hen | la poule | la gallina | 🐔
duck | le canard | el pato | 🦆
rabbit | le lapin | el conejo | 🐇 🐰
mouse | la souris | el ratón | 🐁 🐭
bird | l'oiseau | el pájaro | 🐦
fish | le poisson | el pez | 🐟 🐠
frog | la grenouille | la rana | 🐸
an elephant | un éléphant | un elefante | 🐘
lion | le lion | el león | 🦁
bear | l'ours | el oso | 🐻
spider | l'araignée | la araña | 🕷
guinea pig | le cochon d'Inde | la cobaya |
an apple | une pomme | una manzana | 🍎 🍏
banana | la banane | el plátano | 🍌
orange | l'orange | la naranja | 🍊
strawberries | les fraises | las fresas | 🍓
potato | la pomme de terre | la patata | 🥔
carrot | la carotte | la zanahoria | 🥕
bread | le pain | el pan | 🍞 🥖
cheese | le fromage | el queso | 🧀
egg | l'œuf | el huevo | 🥚
milk | le lait | la leche | 🥛
water | l'eau | el agua | 💧 🚰 💦
cake | le gâteau | el pastel | 🍰 🎂
ice cream | la glace | el helado | 🍨 🍦
jam | la confiture | la mermelada |
pencil | le crayon | el lápiz | ✏
pen | le stylo | el bolígrafo | 🖊 🖋
book | le livre | el libro | 📕 📖 📗 📘 📙
ruler | la règle | la regla | 📏
scissors | les ciseaux | las tijeras | ✂
glue stick | le bâton de colle | el pegamento |
rubber | la gomme | la goma |
pencil case | la trousse | el estuche |
school bag | le cartable | la mochila | 🎒
table | la table | la mesa |
chair | la chaise | la silla | 🪑
teacher | le professeur | el profesor | 🧑‍🏫 👨‍🏫 👩‍🏫
school | l'école | la escuela | 🏫
computer | l'ordinateur | el ordenador | 💻 🖥
head | la tête | la cabeza |
hand | la main | la mano | ✋ 🖐 🤚
foot | le pied | el pie | 🦶
eyes | les yeux | los ojos | 👀
nose | le nez | la nariz | 👃
mouth | la bouche | la boca | 👄
ear | l'oreille | la oreja | 👂
knee | le genou | la rodilla |
jumper | le pull | el jersey |
trousers | le pantalon | los pantalones | 👖
dress | la robe | el vestido | 👗
skirt | la jupe | la falda |
shoes | les chaussures | los zapatos | 👞 👟
socks | les chaussettes | los calcetines | 🧦
hat | le chapeau | el sombrero | 🎩 👒
coat | le manteau | el abrigo | 🧥
house | la maison | la casa | 🏠 🏡
door | la porte | la puerta | 🚪
window | la fenêtre | la ventana | 🪟
bed | le lit | la cama | 🛏
kitchen | la cuisine | la cocina |
garden | le jardin | el jardín | 🏡
clock | l'horloge | el reloj | 🕰 ⏰ 🕒
sun | le soleil | el sol | ☀ 🌞
moon | la lune | la luna | 🌙 🌕
star | l'étoile | la estrella | ⭐
rain | la pluie | la lluvia | 🌧
snow | la neige | la nieve | ❄ 🌨
tree | l'arbre | el árbol | 🌳 🌲
flower | la fleur | la flor | 🌼 🌸 🌷
sea | la mer | el mar | 🌊
car | la voiture | el coche | 🚗 🚙
bus | le bus | el autobús | 🚌
train | le train | el tren | 🚆 🚂
bike | le vélo | la bicicleta | 🚲
boat | le bateau | el barco | ⛵ 🚢 🚤
plane | l'avion | el avión | ✈
ball | le ballon | la pelota | ⚽ 🏐 🏀
doll | la poupée | la muñeca |
baby | le bébé | el bebé | 👶
girl | la fille | la niña | 👧
boy | le garçon | el niño | 👦
mother | la mère | la madre | 👩 🤱
brother | le frère | el hermano | 👦
red | rouge | rojo | 🟥 🔴
green | vert | verde | 🟩 🟢
three | trois | tres | 3⃣
Monday | lundi | lunes |
happy | content | contento | 😀 😃 😊 🙂
cold | froid | frío | 🥶
big | grand | grande |
to swim | nager | nadar | 🏊
to watch | regarder | mirar | 👀
to fly | voler | volar |
`;

export const LANGUAGES = ['en', 'fr', 'es'];

export const WORDS = LIST.trim()
  .split('\n')
  .map((line) => {
    const cells = line.split('|').map((cell) => cell.trim());
    return { words: cells.slice(0, 3), right: cells[3]!.split(' ') };
  });
