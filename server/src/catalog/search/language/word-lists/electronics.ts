/** Devices and appliances. See `lexicon.ts` for the form of a line. */
export const ELECTRONICS = `
phone, mobile, mobile phone, cell phone, smartphone, smart phone, handset, fone, मोबाइल, फोन, स्मार्टफोन > iphone
feature phone, keypad phone, basic phone
iphone, आईफोन
tablet, tab, टैबलेट > ipad
laptop, notebook computer, लैपटॉप > macbook, chromebook, ultrabook
computer, pc, कंप्यूटर, कम्प्यूटर > desktop, laptop
desktop
monitor, computer screen
keyboard, key board, कीबोर्ड
mouse, माउस
printer, प्रिंटर
ink, syahi, स्याही > cartridge, toner
router, modem, राउटर
webcam, web camera
pen drive, flash drive, usb drive, thumb drive, usb stick, पेन ड्राइव
hard disc, hard drive, hdd > ssd
ssd, solid state drive
memory card, sd card, microsd
tv, television, telly, टीवी, टी वी, टेलीविजन
set top box, dth
remote, remote control, रिमोट
projector
headphones, head phones, headset, हेडफोन > earphones, earbuds
earphones, ear phones, handsfree, hands free, ईयरफोन, इयरफोन > earbuds, neckband, headphones
earbuds, ear buds, buds, tws, earpods, ईयरबड्स > airpods
neckband, neck band
speaker, loudspeaker, sound box, स्पीकर > soundbar
soundbar, sound bar
home theatre, music system > soundbar
microphone, mic, mike, माइक
radio, transistor, रेडियो
camera, cam, कैमरा > dslr
cctv, security camera, surveillance camera
tripod
smartwatch, smart watch, स्मार्टवॉच
fitness band, fitness tracker, smart band, activity tracker
game console, gaming console > playstation, xbox
gamepad, controller, joystick
charger, चार्जर > power adapter, charging adapter
adapter
power bank, portable charger, battery pack, पावर बैंक
cable, cord, wire, taar, तार, केबल
battery, बैटरी
cell, सेल > battery
cover, case, कवर
back cover, phone case, phone cover, mobile cover, mobile case, back case
screen guard, screen protector, tempered glass
stand, holder, mount
extension board, extension cord, power strip, spike guard, surge protector, multiplug
plug
socket
switch
inverter, ups, इन्वर्टर
stabiliser
refrigerator, fridge, frij, फ्रिज, रेफ्रिजरेटर
freezer, deep freezer
washing machine, washer, वाशिंग मशीन, वॉशिंग मशीन
dishwasher, dish washer
ac, air conditioner, aircon, एसी
cooler, air cooler, desert cooler, कूलर
fan, pankha, pankhe, पंखा, पंखे, फैन
ceiling fan
geyser, water heater, gizer, गीजर > immersion rod
heater, room heater, हीटर > blower
air purifier
water purifier, water filter, ro, aquaguard
vacuum cleaner, vacuum, hoover
iron, istri, istree, iron box, इस्त्री, प्रेस > garment steamer
press > iron
microwave, microwave oven, माइक्रोवेव
oven, otg, ओवन
mixer, mixie, mixi, mixer grinder, मिक्सी, मिक्सर > blender, grinder
grinder
blender
juicer, जूसर
food processor
toaster
sandwich maker, sandwich toaster
kettle, ketli, केतली
coffee maker, coffee machine
air fryer
induction, induction cooktop, induction stove, इंडक्शन
stove, gas stove, chulha, chulah, hob, चूल्हा > cooktop
chimney, cooker hood, चिमनी
sewing machine, silai machine, सिलाई मशीन
trimmer, clipper, ट्रिमर > shaver
hair dryer, blow dryer
straightener, flat iron
curler, curling iron
weighing scale, weighing machine, weight machine, tarazu, तराजू
thermometer
bp monitor, bp machine, blood pressure monitor
calculator
bulb, light bulb, बल्ब
tube light, batten, ट्यूबलाइट
torch, flashlight, flash light, टॉर्च
light, batti, बत्ती, लाइट > lamp, bulb
fairy lights, string lights, jhalar, झालर
doorbell, calling bell
`;
