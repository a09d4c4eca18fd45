/** The kitchen, furnishings, furniture and the rest of the home. See `lexicon.ts` for the form of a line. */
export const HOUSEHOLD = `
utensil, bartan, vessel, बर्तन > cookware, kadai, pan, tawa, patila, cooker, plate, bowl
cookware > kadai, pan, tawa, cooker
cooker, pressure cooker, कुकर
kadai, wok, कड़ाही, कढ़ाही, कड़ाई
tawa, griddle, तवा
pan, पैन > frying pan, saucepan
frying pan, fry pan, skillet
saucepan, sauce pan
patila, tope, bhagona, stockpot, पतीला, भगोना > handi
handi, हांडी
casserole, hot pot, hot case
plate, thali, थाली, प्लेट > platter
bowl, katori, katora, कटोरी, कटोरा
glass, tumbler, gilas, गिलास, ग्लास
cup, pyala, pyali, कप, प्याला > mug, kulhad
mug, मग > cup
kulhad, कुल्हड़
crockery, dinnerware, tableware > dinner set, plate, bowl, cup
dinner set
cutlery, flatware > spoon, fork
spoon, chammach, chamach, चम्मच
fork, kanta, कांटा
knife, chaku, chaaku, chhuri, चाकू, छुरी
ladle, karchi, kalchi, करछी, कलछी
spatula, turner, palta
tongs, chimta, चिमटा
rolling pin, belan, बेलन
chakla, rolling board, चकला
strainer, filter, chalni, channi, छलनी, छन्नी > colander
grater, kaddukas, कद्दूकस
peeler
chopper, vegetable cutter
chopping board, cutting board
mortar, okhli, ओखली
lighter
tray, ट्रे
coaster
jug, pitcher, जग
bottle, botal, बोतल > sipper, flask
flask, thermos, थर्मस
lunch box, tiffin, tiffin box, टिफिन, लंच बॉक्स
container, dabba, dibba, dabbe, canister, डिब्बा, डब्बा, डिब्बे > jar, box
jar, barni, martban, बरनी, जार
box
spice box, masala box, masala dabba, masaldani, मसालदानी
matka, ghada, मटका, घड़ा
apron
napkin, serviette
tissue
bedsheet, bed sheet, chadar, chaadar, chaddar, bed linen, चादर, चादरें, बेडशीट > bed cover
double bedsheet, double bed bedsheet, double size bedsheet > queen bedsheet, king bedsheet
bed cover, bedspread
bedding, bistar, बिस्तर > bedsheet, blanket, quilt, mattress
blanket, kambal, कंबल, कम्बल > quilt, dohar
quilt, razai, rajai, comforter, duvet, रजाई > dohar, blanket
dohar, दोहर
pillow, takiya, takia, तकिया, तकिए, तकिये > cushion
pillow cover, pillow case, gilaf, गिलाफ > cushion cover
cushion, कुशन
cushion cover
mattress, gadda, gadde, गद्दा, गद्दे
mosquito net, machhardani, machardani, मच्छरदानी
curtain, drape, parda, parde, purdah, पर्दा, पर्दे, परदा, परदे > blinds
towel, tauliya, toliya, gamcha, तौलिया, तौलिए, गमछा
carpet, rug, kaleen, kalin, galicha, कालीन, गलीचा > dhurrie
dhurrie, durrie, dari, दरी > rug
mat, chatai, चटाई > doormat, bathmat, placemat
doormat, door mat, paidan, paydan, पायदान
bathmat, bath mat, bath rug
placemat, place mat, table mat
tablecloth, table cloth, table cover, mezposh, मेजपोश
runner
furniture, फर्नीचर > sofa, chair, table, bed, wardrobe, shelf
sofa, couch, settee, सोफा
chair, kursi, कुर्सी, कुर्सियां
stool, mooda, स्टूल
table, mez, mej, मेज, टेबल > desk
desk, study table
bed, palang, cot, khat, charpai, पलंग, खाट, चारपाई, बेड
wardrobe, almirah, almari, cupboard, closet, अलमारी > cabinet
cabinet
shelf, rack, शेल्फ, रैक
bookshelf, book shelf, bookcase
shoe rack, shoe stand
swing, jhula, jhoola, झूला
mirror, sheesha, shisha, aaina, aina, darpan, शीशा, आईना, दर्पण
clock, deewar ghadi, दीवार घड़ी
lamp, लैंप, लैम्प > lantern
lantern, lalten, लालटेन
chandelier, jhoomar, झूमर
diya, deepak, oil lamp, दीया, दीपक, दिया
candle, mombatti, मोमबत्ती
incense, agarbatti, incense sticks, अगरबत्ती
temple, mandir, मंदिर
idol, murti, moorti, statue, figurine, मूर्ति > showpiece
showpiece, show piece, शोपीस > figurine
decor, decoration, sajawat, सजावट > showpiece, vase, wall art, wall hanging
painting, wall art, tasveer, तस्वीर
photo frame, picture frame
frame
vase, flower vase, guldan, phooldan, फूलदान, गुलदान
planter, flower pot, plant pot, gamla, gamle, गमला, गमले
pot
plant, paudha, paudhe, पौधा, पौधे
flower, phool, फूल
toran, bandanwar, तोरण
bucket, balti, pail, बाल्टी
tub
tap, faucet, nal, नल
dustbin, dust bin, bin, trash can, garbage can, waste basket, garbage bin, kudedan, kachra dabba, कूड़ेदान, डस्टबिन
garbage bag, trash bag, bin liner, dustbin bag
broom, jhadu, jhaadu, jharu, झाड़ू
mop, pocha, pochha, पोछा, पोंछा
wiper, squeegee
brush, ब्रश
toothbrush, tooth brush
toothpaste, tooth paste, manjan, मंजन
scrubber, scrub pad
detergent, washing powder, surf, डिटर्जेंट
cleaner
air freshener, room freshener, room spray
mosquito repellent
dispenser
basket, tokri, टोकरी
organiser
hanger, हैंगर
hook, khunti, खूंटी
drying stand, drying rack, clothes airer
ironing board
ladder, seedhi, sidhi, सीढ़ी
lock, padlock, tala, taala, ताला
keyring, keychain, key chain
scissors, kainchi, kenchi, कैंची
hammer, hathoda, हथौड़ा
screwdriver, pechkas, पेचकस
spanner, wrench
rope, rassi, रस्सी
needle, sui, सुई
thread, dhaga, धागा
pen, kalam, कलम, पेन
pencil, पेंसिल
notebook, note book, copy, कॉपी > diary
book, kitab, किताब
toy, khilona, khilone, खिलौना, खिलौने
doll, gudiya, गुड़िया
bicycle, cycle, साइकिल
pram, stroller, pushchair
gift, tohfa, uphar, तोहफा, उपहार
accessory
kit
`;
