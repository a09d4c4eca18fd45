import type { DemoSubCategory } from './sub-category';

// prettier-ignore
export const HOUSEHOLD: DemoSubCategory[] = [
  {
    name: 'Kitchen & Dining',
    description: 'Cookware, crockery and cutlery',
    note: 'Made of food-safe materials.',
    goods: [
      ['Rose Red Ceramic Teapot, 1 L', 'Mitti Mol', 899, 'teapot', 'Glazed in Khurja, with a built-in strainer and room for six cups of chai.'],
      ['Non-Stick Frying Pan, 24 cm', 'Rasoi Ratna', 999, 'cooking', 'A thick base that heats evenly on gas and induction.'],
      ['Stainless Steel Stock Pot, 5 L', 'Rasoi Ratna', 1649, 'pot-of-food', 'Three layers of metal keep dal and sambar from catching.'],
      ['Porcelain Dinner Set, 18 Pieces', 'Mitti Mol', 2999, 'fork-and-knife-with-plate', 'Plates, forks and knives for six, all safe in the dishwasher.'],
      ['Cast Iron Kadai, 26 cm', 'Rasoi Ratna', 1399, 'shallow-pan-of-food', 'Seasoned with sesame oil, and better with every meal.'],
      ["8-Inch Chef's Knife with Blue Handle", 'Rasoi Ratna', 749, 'kitchen-knife', 'High-carbon steel that holds its edge through kilos of onions.'],
      ['Airtight Glass Pickle Jar, 1 L', 'Kaanch Ghar', 299, 'jar', 'Thick glass and a screw lid, ready for mango season.'],
      ['Sage Green Stoneware Teapot, 750 ml', 'Mitti Mol', 799, 'teapot#7fae8c', 'A matt glaze over heavy clay that keeps Darjeeling warm.'],
    ],
  },
  {
    name: 'Furniture',
    description: 'Sofas, beds, chairs and storage',
    note: 'Arrives with the tools and instructions to assemble it.',
    goods: [
      ['Blue Two-Seater Sofa with Floor Lamp', 'Baithak Home', 21999, 'couch-and-lamp', 'Deep cushions on a solid wood frame, with an arched reading lamp.'],
      ['Sheesham Wood Dining Chair', 'Kaashth Kala', 3499, 'chair', 'Shaped by hand in Jodhpur and finished with natural oil.'],
      ['Queen Bed with Storage, Indigo', 'Baithak Home', 24999, 'bed', 'Takes a 78 by 60 inch mattress, on a base that lifts to hold the winter quilts.'],
      ['Two-Drawer Steel Filing Cabinet, Slate', 'Daftar & Co', 6299, 'file-cabinet#64808f', 'Smooth runners and one lock for both drawers.'],
      ['Terracotta Two-Seater Sofa with Floor Lamp', 'Baithak Home', 22999, 'couch-and-lamp#c8643f', 'Washable cotton covers in a warm earthen shade.'],
      ['Mango Wood Ladder Shelf', 'Kaashth Kala', 4199, 'ladder', 'Leans on any wall to hold towels, throws or magazines.'],
      ['Teal Painted Study Chair', 'Kaashth Kala', 2899, 'chair#2b8a8f', 'Solid rubberwood with a curved back for long hours of revision.'],
      ['Gold Scalloped Dressing Mirror', 'Kaanch Ghar', 2499, 'mirror', 'A true, clear reflection in a carved frame that is 75 cm tall.'],
    ],
  },
  {
    name: 'Home Decor',
    description: 'Lamps, clocks, plants and art',
    note: 'Packed with care, and ready to give as a gift.',
    goods: [
      ['Hand-Painted Clay Diyas, Set of 12', 'Mitti Mol', 349, 'diya-lamp', 'Bright lamps for Diwali, with cotton wicks in the box.'],
      ['Rubber Plant in a Terracotta Pot', 'Hariyali Co', 549, 'potted-plant', 'Happy in a bright corner with water once a week.'],
      ['Etched Terracotta Vase, 40 cm', 'Mitti Mol', 1199, 'amphora', 'Thrown on the wheel, with two handles and a carved band.'],
      ['Walnut Finish Mantel Clock', 'Ghadiwala Works', 1899, 'mantelpiece-clock', 'A silent sweep movement on a brass-coloured base.'],
      ['Red Paper Lantern Akash Kandil', 'Roshni Kala', 399, 'red-paper-lantern', 'Folds flat between festivals, and takes any LED bulb.'],
      ['Framed Print, Morning in Munnar', 'Roshni Kala', 1299, 'framed-picture', 'Fade-resistant inks in a 45 cm wooden frame.'],
      ['Sandalwood Pillar Candle', 'Roshni Kala', 299, 'candle', 'Soy wax that burns cleanly for forty hours.'],
      ['Twin Bell Alarm Clock, Red', 'Ghadiwala Works', 649, 'alarm-clock', 'Loud enough for the deepest sleeper in the hostel.'],
    ],
  },
  {
    name: 'Cleaning & Utility',
    description: 'Baskets, brooms, buckets and tools',
    note: 'Made in India for everyday use.',
    goods: [
      ['Handwoven Cane Basket', 'Hariyali Co', 699, 'basket', 'Assam cane with a sturdy handle, for fruit, laundry or a picnic.'],
      ['Blue Bathroom Bucket, 20 L', 'Chamak Home', 279, 'bucket', 'Thick plastic that does not crack, with a comfortable handle.'],
      ['Soft Grass Broom with Wooden Handle', 'Chamak Home', 199, 'broom', 'Meghalaya hill grass that gathers the finest dust.'],
      ['Home Tool Kit, 46 Pieces', 'Mistri Works', 1799, 'toolbox', 'A hammer, pliers, screwdrivers and a tape in a red steel box.'],
      ['Rose Hand Wash Dispenser, 500 ml', 'Chamak Home', 149, 'lotion-bottle', 'A mild wash scented with Kannauj roses, in a bottle to refill.'],
      ['Steel Mesh Waste Basket', 'Chamak Home', 399, 'wastebasket', 'A rust-proof 12 L bin that fits under the desk.'],
      ['Kitchen Scrub Sponges, Pack of 6', 'Chamak Home', 129, 'sponge', 'Tough on masala stains and gentle on non-stick pans.'],
      ['Windproof Monsoon Umbrella, Purple', 'Safarnama Bags', 599, 'umbrella', 'Eight fibreglass ribs that stand up to a Mumbai downpour.'],
    ],
  },
];
