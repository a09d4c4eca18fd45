/** Each line is one word. The spellings after the first, of one word or two, are read as the first. */
export const SPELLINGS = `
tshirt, t shirt, tee shirt, teeshirt, tee
sweatshirt, sweat shirt
trackpant, track pant
tracksuit, track suit
nightsuit, night suit
jumpsuit, jump suit
swimsuit, swim suit
waistcoat, waist coat
raincoat, rain coat
slipon, slip on
aline, a line
earring, ear ring
necklace, neck lace
laptop, lap top
desktop, desk top
cooktop, cook top
keyring, key ring
wifi, wi fi
colourblocked, colourblock, colour block, colour blocked
multicolour, multi colour, multi coloured
newborn, new born
inear, in ear
onear, on ear
jewellery, jewelry, jewelery, jewellry
grey, gray
pyjama, pajama, paijama, payjama, pajami
saree, sari
lehenga, lehnga, lahenga, lengha, lehanga, langa
churidar, chudidar, churidaar, chudidhar
salwar, shalwar, salvar
kameez, kamiz, kameej
palazzo, plazo, plazzo, palazo
dupatta, duppatta, dupata
jhumka, jhumki, jumka, zumka
jutti, juti
mojari, mojri, mojdi
kolhapuri, kolapuri
bandhani, bandhej
banarasi, banarsi, benarasi
kanjeevaram, kanjivaram, kanchipuram
tikka, tika, teeka
mehndi, mehendi, mehandi
kadai, kadhai, karahi, kadahi
tawa, tava
kulhad, kullad, kulladh, kulhar
puja, pooja
ganesha, ganesh, ganpati
lakshmi, laxmi
kaftan, caftan
analogue, analog
catalogue, catalog
aluminium, aluminum
woollen, woolen
fibre, fiber
microfibre, microfiber
centre, center
theatre, theater
metre, meter
litre, liter
mould, mold
tyre, tire
cosy, cozy
disc, disk
adapter, adaptor
dryer, drier
chequered, checkered
moustache, mustache
yoghurt, yogurt
chilli, chili
doughnut, donut
barbecue, barbeque, bbq
racket, racquet
whisky, whiskey
odour, odor
traveller, traveler
travelling, traveling
panelled, paneled
lens, lense
canvas, canvase
gas, gase
thermos, thermose
mouse, mice
`;

/** Each line is one unit, and after `=`, its size in a smaller one. */
export const UNITS = `
ml, millilitre, milliliter
l, lt, ltr, litre, liter, लीटर = 1000 ml
g, gm, gram, gramme, grm, ग्राम
kg, kilo, kilogram, किलो = 1000 g
mm, millimetre, millimeter
cm, centimetre, centimeter = 10 mm
m, mtr, metre, meter, मीटर = 1000 mm
inch, इंच
ft, foot, feet, फुट
mb, megabyte
gb, gigabyte, जीबी
tb, terabyte
w, watt, वाट
kw, kilowatt = 1000 w
v, volt
mah
hz, hertz
mp, megapixel
ton, tonne, टन
pc, pcs, piece
tc
yr, year, साल
`;

/** Words that say nothing about the goods. */
export const SMALL_WORDS = `
a an the and or of for with in on at to by from my me i is it this that some any want need show find buy
online shopping sale best good nice cheap cheapest latest new price offer please coloured colored colour color toned
ka ki ke ko se me mein liye liya wala wali wale vala vali aur chahiye dikhao sasta saste sasti accha acha naya rang
का की के को से में लिए लिये वाला वाली वाले और चाहिए दिखाओ सस्ता सस्ते सस्ती अच्छा नया रंग कलर फॉर
`;
