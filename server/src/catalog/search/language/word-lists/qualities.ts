/** Words that describe goods. See `lexicon.ts` for the form of a line. */

/** The first word of each line is the one that the index uses. */
export const AUDIENCES = `
men, gent, gentleman, male, him, husband, mard, mardana, aadmi, admi, purush, purushon, पुरुष, पुरुषों, आदमी, मर्द, मर्दाना, जेंट्स, मेंस, मेन
women, lady, female, her, wife, mahila, mahilaon, aurat, auraton, zanana, महिला, महिलाओं, महिलाएं, औरत, औरतों, लेडीज, वुमन, विमेन
boy, son, ladka, ladke, ladkon, लड़का, लड़के, लड़कों, बॉयज
girl, daughter, ladki, ladkiyon, ladkiyan, लड़की, लड़कियों, लड़कियां, गर्ल्स
kid, child, junior, toddler, bachcha, bachche, bachchon, baccha, bacche, bacchon, bacho, bachon, बच्चा, बच्चे, बच्चों, किड्स
unisex
`;

export const COLOURS = `
red, lal, laal, लाल, रेड > crimson, scarlet
blue, neela, neeli, neele, nila, नीला, नीली, नीले, ब्लू > navy, indigo
green, hara, hari, hare, हरा, हरी, हरे, ग्रीन > olive
yellow, peela, peeli, peele, pila, पीला, पीली, पीले, येलो > mustard
black, kala, kaala, kali, kaali, kaale, काला, काली, काले, ब्लैक
white, safed, safaid, सफेद, व्हाइट, वाइट > ivory
pink, gulabi, गुलाबी, पिंक > fuchsia
purple, violet, baingani, jamuni, बैंगनी, जामुनी > lavender, mauve, lilac
orange, narangi, kesari, saffron, नारंगी, केसरी, ऑरेंज
brown, bhura, bhoora, bhuri, भूरा, भूरी, भूरे, ब्राउन > tan
grey, sleti, स्लेटी, ग्रे > charcoal
gold, golden, sona, sone, sunehra, sunehri, सोना, सोने, सुनहरा, सुनहरी
silver, chandi, चांदी
maroon, mehroon, मैरून, महरून > burgundy, wine
sky blue, aasmani, आसमानी
turquoise, firozi, फिरोजी
multicolour, multicoloured, multi, rangbiranga, रंगबिरंगा
beige
cream
khaki, खाकी
teal
peach
coral
magenta
rust
nude
navy
olive
mustard
lavender
burgundy
charcoal
tan
`;

export const QUALITIES = `
cotton, sooti, suti, सूती, कॉटन
silk, resham, reshmi, रेशम, रेशमी, सिल्क
wool, woollen, ooni, oon, ऊनी, ऊन
leather, chamda, chamde, चमड़ा, चमड़े, लेदर
velvet, makhmal, मखमल
khadi, khaddar, खादी
linen
denim > jeans
rayon, viscose
georgette
chiffon
satin
polyester
nylon
suede
wood, wooden, lakdi, lakadi, लकड़ी
steel, stainless steel, स्टील
brass, peetal, pital, पीतल
copper, tamba, tambe, तांबा, तांबे
clay, earthen, terracotta, mitti, मिट्टी
ceramic, porcelain, stoneware
loha, lohe, लोहा, लोहे > iron
kanch, kaanch, कांच > glass
bamboo, baans, बांस
plastic
metal, metallic
pearl, moti, मोती
diamond, heera, हीरा, हीरे
printed, print, छपाई, प्रिंटेड
striped, stripe, dharidar, धारीदार
checked, check, chequered, plaid, tartan
floral, flower print, phooldar, फूलदार
embroidered, embroidery, kadhaai, कढ़ाई
solid, plain, sada, सादा
polka dot, polka, dotted
ripped, distressed, torn
hooded
padded
knitted, knit
handmade, handcrafted
sleeveless
full sleeve, long sleeve
half sleeve, short sleeve
round neck, crew neck
high neck, turtle neck, turtleneck
high waist, high rise
formal, office wear
casual
party, party wear
ethnic, traditional
wedding, bridal, shaadi, shadi, dulhan, शादी, दुल्हन
winter, sardi, सर्दी
summer, garmi, गर्मी
sport, athletic, khel, खेल
gym, workout, training, fitness
running, jogging
baby, infant, newborn, shishu, शिशु
maternity, pregnancy
wireless, cordless > bluetooth
waterproof, water resistant
nonstick, non stick
rechargeable
automatic
electric, electrical, bijli, बिजली
foldable, folding
small, chhota, chota, chhoti, छोटा, छोटी
large, big, bada, badi, बड़ा, बड़ी
kitchen, rasoi, रसोई
home, ghar, घर
hair, baal, बाल, बालों
wall, deewar, दीवार
water, pani, paani, पानी
tea, chai, चाय
door, darwaza, दरवाजा, दरवाजे
window, khidki, खिड़की
set, combo, pack
pair
piece
size
each
`;
