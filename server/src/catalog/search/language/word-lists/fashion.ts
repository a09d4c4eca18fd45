/** Clothes, footwear, accessories and beauty. See `lexicon.ts` for the form of a line. */
export const FASHION = `
clothes, clothing, apparel, garment, kapde, kapda, कपड़े, कपड़ा > shirt, tshirt, kurta, dress, top, jeans, trousers, saree
shirt, शर्ट, बुशर्ट
kameez, कमीज > shirt, kurta
tshirt, टीशर्ट, टी शर्ट
top, टॉप > tunic, crop top, tank top
blouse, choli, ब्लाउज, चोली
trousers, pant, slacks, patloon, pent, पैंट, पेंट, पतलून, ट्राउजर > chinos, cargos
lower, लोअर > trackpant, joggers, pyjama, lounge pants
trackpant, sweatpants, ट्रैक पैंट > joggers
jeans, जींस, जीन्स > jeggings
shorts, half pant, nikkar, bermuda, निक्कर, हाफ पैंट
leggings, लेगिंग, लेगिंग्स > tights, jeggings, treggings, churidar
yoga pants > tights, leggings
capri, three fourth
palazzo, प्लाजो, पलाजो > sharara, culottes
skirt, स्कर्ट
dress, frock, one piece, फ्रॉक, ड्रेस > gown
gown, गाउन > maxi dress
jumpsuit > playsuit, romper, dungarees
dungarees, overalls
kurta, kurtha, कुर्ता, कुरता, कुर्ते > kurti
kurti, कुर्ती, कुरती > kurta, tunic
saree, साड़ी, साड़ियां
lehenga, ghagra, chaniya choli, लहंगा, घाघरा
salwar, सलवार > churidar, patiala
salwar suit, salwar kameez, punjabi suit, ladies suit, सलवार सूट, सलवार कमीज > kurta set, dress material, kurta salwar, kurta churidar, kurta dupatta
dress material, unstitched suit
churidar, चूड़ीदार
anarkali, अनारकली
dupatta, chunni, chunri, odhni, दुपट्टा, चुन्नी, चुनरी, ओढ़नी
sherwani, achkan, शेरवानी
dhoti, veshti, mundu, धोती
lungi, लुंगी
petticoat, underskirt, पेटीकोट
burqa, burkha, abaya, बुर्का
hijab, हिजाब
turban, pagdi, safa, पगड़ी
ethnic wear > kurta, saree, lehenga, sherwani
suit, coat pant, सूट > tuxedo
blazer, ब्लेजर
coat, कोट > overcoat, blazer, trench coat
waistcoat, nehru jacket, modi jacket, sadri, koti, सदरी
jacket, जैकेट > bomber, windcheater, puffer
windcheater, windbreaker
raincoat, barsati, रेनकोट, बरसाती > rain jacket
sweater, pullover, jumper, स्वेटर > cardigan
jersey, जर्सी
sweatshirt > hoodie
hoodie, hooded sweatshirt, हुडी > hooded jacket
winter wear, woollens, garam kapde, गर्म कपड़े > sweater, sweatshirt, jacket, thermal, shawl
shrug
shawl, शॉल, शाल > stole
scarf, muffler, मफलर, स्कार्फ > stole
thermal, warmer
tracksuit
nightwear, sleepwear, night dress, nightsuit, nighty, night gown, नाइटी > pyjama, lounge pants
pyjama, पजामा, पायजामा, पाजामा > lounge pants
bathrobe, robe, dressing gown
swimwear, swimsuit, swimming costume > bikini, swim shorts
underwear, innerwear, undergarment, chaddi, kachha, chaddhi, undies, चड्डी, कच्छा, अंडरवियर > briefs, trunk, boxer, panty
panty, knickers, पैंटी > hipster, women briefs
lingerie > bra, panty, camisole
bra, brassiere, ब्रा > bralette
vest, banian, baniyan, banyan, undershirt, ganji, बनियान
camisole, cami
socks, moja, moje, moze, jurab, मोजा, मोजे, जुराब
stockings, pantyhose
gloves, dastane, दस्ताने > mittens
cap, topi, टोपी, कैप > hat, beanie
hat > cap, beanie
beanie, monkey cap, woollen cap
handkerchief, hanky, rumal, रुमाल > pocket square
tie, necktie, टाई
belt, बेल्ट
cufflinks
footwear > shoes, sandals, slippers, heels, flats
shoes, joota, joote, juta, jootey, जूता, जूते, जूतों, शूज > sneakers, loafers, derby, oxfords, brogues, boots, slipon, moccasins, monks
sneakers, trainers, kicks, स्नीकर्स > canvas shoes
sports shoes > running shoes, training shoes, walking shoes, sneakers
formal shoes > derby, oxfords, brogues, monks
slippers, chappal, flip flops, hawai chappal, चप्पल, चप्पलें, स्लीपर > sliders, sandals
sliders, slides
sandals, सैंडल, सेंडल > floaters
floaters, sports sandals
heels, high heels, हील, हील्स > pumps, stilettos, wedges
flats > ballerinas, mules
ballerinas, bellies, ballet flats, belly shoes
jutti, mojari, jooti, nagra, जूती, मोजड़ी
boots, बूट
loafers, moccasins
clogs
bag, thaila, jhola, basta, बैग, थैला, झोला, बस्ता > handbag, backpack, tote, satchel
handbag, hand bag, ladies bag, हैंडबैग > handheld bag, shoulder bag, tote, sling bag, satchel, hobo bag
purse, पर्स > wallet, handbag, clutch
wallet, batua, billfold, बटुआ, वॉलेट
backpack, rucksack, knapsack, bagpack, school bag, college bag, pitthu bag
sling bag, crossbody bag, side bag
suitcase, trolley bag, luggage, attachi, सूटकेस, अटैची
travel bag > duffel bag, trolley bag
duffel bag, duffle bag, duffel, duffle, gym bag
laptop bag > laptop backpack, laptop sleeve, messenger bag
clutch
pouch
umbrella, chhata, chata, chhatri, छाता, छतरी
watch, wrist watch, वॉच > smartwatch
ghadi, ghari, घड़ी, घड़ियां > watch, clock
spectacles, specs, eyeglasses, eye glasses, eyewear, chashma, chasma, chashme, ainak, चश्मा, चश्मे, ऐनक > reading glasses, sunglasses, optical frame
sunglasses, sun glasses, goggles, cooling glasses, dhoop ka chashma, धूप का चश्मा, गॉगल्स
jewellery, ornament, gehna, gehne, gahne, zevar, jevar, abhushan, गहना, गहने, जेवर, आभूषण, ज्वेलरी > necklace, earring, bangle, bracelet, ring, pendant, anklet
necklace, haar, mala, हार, माला, नेकलेस > choker, pendant, chain
pendant, locket, लॉकेट
chain, चेन
mangalsutra, mangal sutra, मंगलसूत्र
earring, bali, baali, बाली, बालियां > jhumka, studs, chandbali, hoops
jhumka, jhumke, झुमका, झुमके, झुमकी
bangle, chudi, choodi, churi, chudiyan, kangan, kada, चूड़ी, चूड़ियां, कंगन, कड़ा > bracelet
bracelet, ब्रेसलेट
ring, finger ring, anguthi, angoothi, अंगूठी
anklet, payal, pajeb, पायल, पाजेब
nose pin, nose ring, nath, nathni, नथ, नथनी
toe ring, bichiya, बिछिया
maang tikka, मांग टीका > tikka
brooch
bindi, बिंदी
rakhi, राखी
hair band, headband
hair clip, clutcher
makeup, make up, cosmetics, मेकअप > lipstick, kajal, foundation, eyeliner, mascara, lip gloss
lipstick, lip stick, लिपस्टिक
lip gloss
lip balm, chapstick
kajal, kohl, surma, काजल, सुरमा
eyeliner, eye liner
eyeshadow, eye shadow
mascara
foundation
nail polish, nail paint, nail enamel, nail lacquer, नेल पॉलिश
perfume, scent, fragrance, attar, ittar, itra, parfum, इत्र, परफ्यूम, सेंट > eau de toilette, edt, edp, cologne, body mist
deodorant, deo, body spray, डियो
moisturiser, lotion > face cream
sunscreen, sunblock, sun cream
face wash, cleanser
body wash, shower gel
serum
soap, sabun, साबुन
shampoo, शैम्पू
conditioner
oil, tel, तेल
mehndi, henna, मेहंदी
sindoor, kumkum, सिंदूर
comb, kanghi, kangha, कंघी > hair brush
razor, shaver, उस्तरा
diaper, nappy, डायपर
sanitary pad, sanitary napkin
fabric, cloth, material
`;
