// Unicode calls an apple "red apple" and has no drawing named "water". These are the words that a
// class would use, written by a model. A cell is empty where the word has another common meaning.
const LANGUAGES = ['en', 'fr', 'de', 'es'];

const TABLE = `
🦁 | lion | lion | Löwe | león
🐻 | bear | ours | Bär | oso
🐺 | wolf | loup | Wolf | lobo
🦊 | fox | renard | Fuchs | zorro
🐸 | frog | grenouille | Frosch | rana
🐹 | hamster | hamster | Hamster | hámster
🐼 | panda | panda | Panda | panda
🐑 | sheep | mouton | Schaf | oveja
🐔 | hen, chicken | poule | Huhn, Henne | gallina
🐤 | chick | poussin | Küken | pollito
🐇 | rabbit, bunny | lapin | Kaninchen, Hase | conejo
🐝 | bee | abeille | Biene | abeja
🐞 | ladybird, ladybug | coccinelle | Marienkäfer | mariquita
🐛 | caterpillar | chenille | Raupe | oruga
🐢 | tortoise, turtle | tortue | Schildkröte | tortuga
🐿 | squirrel | écureuil | Eichhörnchen | ardilla
🦉 | owl | hibou, chouette | Eule | búho
🦕 | dinosaur | dinosaure | Dinosaurier | dinosaurio
🍎 | apple | pomme | Apfel | manzana
🍊 | orange | orange | Orange, Apfelsine | naranja
🍇 | grape | raisin | Traube, Trauben | uva, uvas
🍒 | cherry | cerise | Kirsche | cereza
🌽 | corn, sweetcorn | maïs | Mais | maíz
🥬 | lettuce | laitue | Kopfsalat | lechuga
🥗 | salad | salade | Salat | ensalada
🍞 | bread | pain | Brot | pan
🧀 | cheese | fromage | Käse | queso
🥛 | milk | lait | Milch | leche
💧 | water | eau | Wasser | agua
☕ | coffee | café | Kaffee | café
🍵 | tea | thé | Tee | té
🧃 | juice | jus, jus de fruit | Saft | zumo, jugo
🍰 | cake | gâteau | Kuchen | pastel, tarta
🍪 | biscuit, cookie | biscuit | Keks | galleta
🍬 | candy, sweets | bonbon | Bonbon | caramelo
🍫 | chocolate | chocolat | Schokolade | chocolate
🍨 | ice cream | glace | Eis | helado
🍯 | honey | miel | Honig | miel
🍚 | rice | riz | Reis | arroz
🍝 | pasta | pâtes | Nudeln | pasta
🍲 | soup | soupe | Suppe | sopa
🥩 | meat | viande | Fleisch | carne
🍟 | chips, fries | frites | Pommes, Pommes frites | patatas fritas
🍔 | burger | hamburger | Hamburger | hamburguesa
🔪 | knife | couteau | Messer | cuchillo
🖊 | pen | stylo | Kugelschreiber, Kuli | bolígrafo, boli
🖌 | paintbrush | pinceau | Pinsel | pincel
📕 | book | livre | Buch | libro
📓 | exercise book | cahier | Heft | cuaderno
📏 | ruler | règle | Lineal | regla
🎒 | school bag, schoolbag, rucksack | cartable, sac à dos | Schultasche, Rucksack | mochila
💻 | computer | ordinateur | Computer | ordenador, computadora
📱 | phone, mobile | téléphone portable | Handy | móvil, celular
📺 | TV | télévision, télé | Fernseher | televisión, tele
🕰 | clock | horloge | Uhr | reloj
🗺 | map | | Landkarte | mapa
🎁 | present, gift | cadeau | Geschenk | regalo
⚽ | ball, football | ballon, football | Ball, Fußball | pelota, balón, fútbol
🧸 | teddy | nounours, ours en peluche | Teddy | osito
💡 | light bulb | ampoule | Glühbirne | bombilla
🛋 | sofa, couch | canapé | Sofa | sofá
🛁 | bath | bain, baignoire | Badewanne | bañera
✋ | hand | main | Hand | mano
💪 | arm | bras | Arm | brazo
👖 | trousers | pantalon | Hose | pantalón, pantalones
👔 | shirt | chemise | Hemd | camisa
👞 | shoe | chaussure | Schuh, Schuhe | zapato
👟 | trainers, sneakers | baskets | Turnschuhe | zapatillas
🥾 | boot, boots | botte | Stiefel | bota, botas
🧦 | sock | chaussette | Socke | calcetín
🧤 | glove | gant, gants | Handschuh | guante
👒 | hat | chapeau | Hut | sombrero
🧢 | cap | casquette | Kappe | gorra
🧑‍🏫 | teacher | professeur, maître, maîtresse | Lehrer, Lehrerin | profesor, profesora, maestro, maestra
🧑‍⚕ | doctor | médecin, docteur | Arzt, Ärztin | médico, médica
🧑‍🌾 | farmer | fermier, agriculteur | Bauer | granjero, agricultor
🧑‍🍳 | chef | cuisinier | Koch | cocinero
🧑‍🚒 | firefighter | pompier | Feuerwehrmann | bombero
👮 | police officer | policier | Polizist | policía
👵 | grandmother, grandma | grand-mère | Großmutter, Oma | abuela
👴 | grandfather, grandpa | grand-père | Großvater, Opa | abuelo
🤴 | prince | prince | Prinz | príncipe
🌙 | moon | lune | Mond | luna
🌍 | earth, world | monde | Erde, Welt | mundo
🌧 | rain | pluie | Regen | lluvia
❄ | snow | neige | Schnee | nieve
🌬 | wind | vent | Wind | viento
⛈ | storm | orage | Gewitter | tormenta
🌳 | tree | arbre | Baum | árbol
🌼 | flower | fleur | Blume | flor
🌊 | sea | mer | Meer | mar
🏖 | beach | plage | Strand | playa
🏝 | island | île | Insel | isla
🚗 | car | voiture | Auto | coche, carro
🚚 | lorry, truck | camion | Lastwagen, Lkw | camión
🚲 | bike | vélo, bicyclette | Fahrrad | bicicleta, bici
🏍 | motorbike | moto | Motorrad | moto
⛵ | boat | bateau | Boot | barco
✈ | plane, aeroplane | avion | Flugzeug | avión
🏪 | shop | magasin | Laden, Geschäft | tienda
🟥 | red | rouge | rot | rojo
🟨 | yellow | jaune | gelb | amarillo
🟩 | green | vert | grün | verde
🟦 | blue | bleu | blau | azul
🟪 | purple | violet | lila | morado
🟫 | brown | brun | braun | marrón
⬛ | black | noir | schwarz | negro
⬜ | white | blanc | weiß | blanco
🔴 | circle | cercle | Kreis | círculo
🔺 | triangle | triangle | Dreieck | triángulo
❤ | heart | cœur | Herz | corazón
0⃣ | zero | zéro | null | cero
1⃣ | one | un | eins | uno
2⃣ | two | deux | zwei | dos
3⃣ | three | trois | drei | tres
4⃣ | four | quatre | vier | cuatro
5⃣ | five | cinq | fünf | cinco
6⃣ | six | six | sechs | seis
7⃣ | seven | sept | sieben | siete
8⃣ | eight | huit | acht | ocho
9⃣ | nine | neuf | neun | nueve
🔟 | ten | dix | zehn | diez
😀 | happy | content, heureux | glücklich, fröhlich | contento, feliz
😢 | sad | triste | traurig | triste
😠 | angry | fâché, en colère | wütend | enfadado, enojado
🥱 | tired | fatigué | müde | cansado
😴 | sleep, to sleep | dormir | schlafen | dormir
🏊 | swim, to swim, swimming | nager, natation | schwimmen | nadar, natación
🏃 | run, to run | courir | rennen | correr
🚶 | walk, to walk | marcher | gehen | caminar, andar
💃 | dance, to dance | danser | tanzen | bailar
✍ | write, to write | écrire | schreiben | escribir
`;

const ROWS = new Map(
  TABLE.trim()
    .split('\n')
    .map((line) => {
      const [emoji, ...cells] = line.split('|').map((cell) => cell.trim());
      return [emoji, cells];
    }),
);

export function everydayNamesOf(emoji: string, language: string): string[] {
  const cell = ROWS.get(emoji.replaceAll('\uFE0F', ''))?.[LANGUAGES.indexOf(language)];
  return cell ? cell.split(', ') : [];
}
