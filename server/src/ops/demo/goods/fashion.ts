import type { DemoSubCategory } from './sub-category';

// prettier-ignore
export const FASHION: DemoSubCategory[] = [
  {
    name: "Women's Wear",
    description: 'Sarees, dresses and tops',
    note: 'Wash gently in cold water and dry in the shade.',
    goods: [
      ['Maroon Banarasi Silk Saree with Zari Border', 'Tantukala', 4299, 'sari#a3203f', 'Five and a half metres of silk from the handlooms of Varanasi, with a gold border and a blouse piece.'],
      ['Fit and Flare Midi Dress', 'Gulzari Lane', 1499, 'dress#e3a321', 'Soft rayon with a belted waist, a scalloped hem and two side pockets.'],
      ['Peacock Green Chanderi Saree', 'Tantukala', 2799, 'sari#0f8a7a', 'A light silk and cotton weave that drapes easily, with a coral blouse piece.'],
      ['Coral V-Neck Cotton Top', 'Gulzari Lane', 599, 'womans-clothes#f2796b', 'Breathable slub cotton in a relaxed fit, for work or the weekend.'],
      ['Royal Blue Kanjivaram Silk Saree', 'Pattu Veedhi', 8499, 'sari#2b4bb5', 'Pure mulberry silk with a contrast border, made for weddings and kept for generations.'],
      ['Emerald Sleeveless Party Dress', 'Gulzari Lane', 1899, 'dress#148a68', 'Flowing georgette with a full lining and adjustable straps.'],
      ['Red Kullu Wool Muffler', 'Pahadi Oon', 849, 'scarf', 'Spun from soft merino wool in the Kullu valley, and finished with a knotted fringe.'],
      ['Everyday Modal Top', 'Sootvana', 649, 'womans-clothes#a78bdb', 'A smooth modal knit with short sleeves that keeps its shape.'],
    ],
  },
  {
    name: "Men's Wear",
    description: 'T-shirts, jeans, shirts and coats',
    note: 'Follow the care label for the first wash.',
    goods: [
      ['Camel Wool Blend Overcoat', 'Pahadi Oon', 4999, 'coat', 'Notched lapels, a quilted lining and deep pockets for a Delhi January.'],
      ['Mid Blue Slim Stretch Jeans', 'Neelgar', 1599, 'jeans', 'Five-pocket denim from Ahmedabad, with enough stretch for a day on a bike.'],
      ['Navy Colour Block T-Shirt', 'Sootvana', 499, 't-shirt#2f4a86', 'Combed Tiruppur cotton with a chest stripe and a ribbed crew neck.'],
      ['Blue Striped Formal Shirt with Tie', 'Daftar & Co', 1349, 'necktie', 'An easy-iron poplin shirt with a white collar, boxed with a matching tie.'],
      ['Charcoal Tapered Jeans', 'Neelgar', 1799, 'jeans#4a4e59', 'A mid-rise cut that narrows to a turned-up ankle.'],
      ['Green Quick-Dry Running Shorts', 'Daudo', 549, 'shorts', 'Light and airy, with a drawstring waist and a zip pocket for keys.'],
      ['Pique Cotton T-Shirt', 'Sootvana', 599, 't-shirt#c9623a', 'A textured knit that stays cool in May and is pre-shrunk.'],
      ['Cushioned Crew Socks, Blue and Yellow', 'Daudo', 299, 'socks', 'Two pairs with padded heels and flat toe seams.'],
    ],
  },
  {
    name: 'Footwear',
    description: 'Shoes, heels, boots and slippers',
    note: 'Wipe clean with a soft, dry cloth.',
    goods: [
      ['Lilac Mesh Running Shoes', 'Daudo', 2499, 'running-shoe', 'A springy foam sole and a breathable upper, at only 240 g a shoe.'],
      ['Brown Leather Derby Shoes', 'Charmika', 2899, 'mans-shoe', 'Full-grain leather stitched in Agra, with a cushioned insole.'],
      ['Pink Block Heel Sandals', 'Payal Street', 1299, 'womans-sandal', 'A steady two-inch heel that lasts through the sangeet.'],
      ['Tan Waterproof Trekking Boots', 'Pagdandi Gear', 3799, 'hiking-boot', 'Ankle support and a deep tread for monsoon trails in the Sahyadris.'],
      ['Blue Ballet Flats', 'Payal Street', 899, 'flat-shoe', 'A soft round toe and a padded heel that does not bite.'],
      ['Crimson Stiletto Pumps', 'Payal Street', 1799, 'high-heeled-shoe', 'A glossy finish on a slim three-inch heel.'],
      ['Blue Rubber Flip-Flops', 'Daudo', 249, 'thong-sandal', 'Natural Kerala rubber with a sole that grips on wet floors.'],
      ['Court Training Shoes', 'Daudo', 2199, 'running-shoe#3aa6a0', 'A flat, stable sole for the gym and the badminton court.'],
    ],
  },
  {
    name: 'Bags & Accessories',
    description: 'Bags, watches, eyewear and caps',
    note: 'Covered for six months against faults in making.',
    goods: [
      ['Two-Tone Tan Leather Handbag', 'Charmika', 2599, 'handbag', 'Three compartments and a zip top, with room for a tablet and a tiffin.'],
      ['Analogue Watch with Blue Strap', 'Ghadiwala Works', 1999, 'watch', 'A steel case, a quartz movement and water resistance to 50 m.'],
      ['Polarised Sunglasses, Deep Violet', 'Dhoop Optics', 1099, 'sunglasses', 'Light frames with UV400 lenses that cut the glare off the road.'],
      ['Pink 24 L College Backpack', 'Pagdandi Gear', 1199, 'backpack', 'A padded laptop sleeve, a bottle pocket and a rain cover.'],
      ['Blue Hard-Shell Cabin Trolley, 55 cm', 'Safarnama Bags', 3499, 'luggage', 'Quiet wheels and a number lock, sized for the overhead bin.'],
      ['Straw Sun Hat with Red Bow', 'Gulzari Lane', 699, 'womans-hat', 'A wide woven brim that folds flat for the trip to Goa.'],
      ['Dark Brown Leather Office Briefcase', 'Daftar & Co', 4499, 'briefcase', 'Holds a 15-inch laptop and A4 files behind a brass clasp.'],
      ['Rani Pink Velvet Clutch', 'Payal Street', 799, 'purse', 'A gold kiss-lock frame with a chain that tucks inside.'],
    ],
  },
];
