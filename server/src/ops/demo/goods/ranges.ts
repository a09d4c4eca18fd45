/** The sizes and colours that the demo's clothes and shoes come in. Goods are named by their first pictures. */

export interface Sizing {
  sizes: string[];
  chart: string;
  goods: string[];
}

// prettier-ignore
export const SIZINGS: Sizing[] = [
  {
    sizes: ['S', 'M', 'L', 'XL'],
    chart: 'Size|Bust (cm)|Waist (cm)\nS|86|71\nM|91|76\nL|97|81\nXL|102|86',
    goods: ['dress#e3a321', 'dress#148a68', 'womans-clothes#f2796b', 'womans-clothes#a78bdb'],
  },
  {
    sizes: ['S', 'M', 'L', 'XL'],
    chart: 'Size|Chest (cm)|Shoulder (cm)\nS|97|42\nM|102|44\nL|107|46\nXL|112|48',
    goods: ['coat', 't-shirt#2f4a86', 't-shirt#c9623a', 'necktie'],
  },
  {
    sizes: ['30', '32', '34', '36'],
    chart: 'Size|Waist (cm)|Hip (cm)\n30|76|94\n32|81|99\n34|86|104\n36|91|109',
    goods: ['jeans', 'jeans#4a4e59', 'shorts'],
  },
  {
    sizes: ['UK 7', 'UK 8', 'UK 9', 'UK 10'],
    chart: 'Size|EU|Foot (cm)\nUK 7|41|25.4\nUK 8|42|26.2\nUK 9|43|27.1\nUK 10|44|27.9',
    goods: ['running-shoe', 'running-shoe#3aa6a0', 'mans-shoe', 'hiking-boot', 'thong-sandal'],
  },
  {
    sizes: ['UK 4', 'UK 5', 'UK 6', 'UK 7'],
    chart: 'Size|EU|Foot (cm)\nUK 4|37|22.9\nUK 5|38|23.7\nUK 6|39|24.6\nUK 7|41|25.4',
    goods: ['womans-sandal', 'flat-shoe', 'high-heeled-shoe'],
  },
];

/** Each colour with its picture. */
export const COLOURS: Record<string, Record<string, string>> = {
  't-shirt#c9623a': { Rust: 't-shirt#c9623a', Olive: 't-shirt#6f7d3c', Charcoal: 't-shirt#4a4e59' },
  'womans-clothes#a78bdb': { Lavender: 'womans-clothes#a78bdb', Mint: 'womans-clothes#6cc4a1' },
  'dress#e3a321': { Mustard: 'dress#e3a321', Indigo: 'dress#3d4a9e', Wine: 'dress#8c2748' },
  'running-shoe#3aa6a0': { Teal: 'running-shoe#3aa6a0', Orange: 'running-shoe#e8792b' },
};

/** An example HSN for each sub-category. */
export const HSN_CODES: Record<string, string> = {
  "Women's Wear": '6204',
  "Men's Wear": '6203',
  Footwear: '6404',
  'Bags & Accessories': '4202',
  'Phones & Gadgets': '8517',
  Computers: '8471',
  Audio: '8518',
  'Cameras & Entertainment': '8525',
  'Kitchen & Dining': '7323',
  Furniture: '9403',
  'Home Decor': '6913',
  'Cleaning & Utility': '3924',
};
