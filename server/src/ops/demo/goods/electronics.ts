import type { DemoSubCategory } from './sub-category';

const note = 'Comes with a one-year warranty.';

// prettier-ignore
export const ELECTRONICS: DemoSubCategory[] = [
  {
    name: 'Phones & Gadgets',
    description: 'Phones, chargers and everyday gadgets',
    note,
    goods: [
      ['Tara 5G Smartphone, 128 GB, Midnight Violet', 'Vidyuta', 16999, 'mobile-phone', 'A 6.6-inch AMOLED screen, a 50 MP camera and a battery that lasts two days.'],
      ['20,000 mAh Power Bank, Lime', 'Urjacell', 1499, 'battery', 'Charges a phone four times over, at up to 22.5 W through USB-C.'],
      ['Hybrid Smartwatch with Green Strap', 'Ghadiwala Works', 4999, 'watch#2f9e62', 'Real hands, with step, sleep and pulse tracking for three weeks on a charge.'],
      ['Tara Lite Smartphone, 64 GB, Ocean Teal', 'Vidyuta', 8999, 'mobile-phone#17808c', 'Dual SIM with expandable storage, and menus in twelve Indian languages.'],
      ['Rechargeable LED Torch', 'Urjacell', 549, 'flashlight', 'A 300 m beam and eight hours of light for the next power cut.'],
      ['Corded Landline Phone, Cherry Red', 'Vidyuta', 1099, 'telephone', 'Large keys, a loud ringer and no batteries to change.'],
      ['Wi-Fi Smart Bulb, 9 W, Warm White', 'Urjacell', 499, 'light-bulb', 'Dim it or set a timer from your phone, with no hub to buy.'],
      ['Heavy-Duty Power Cord, 3 m, Black', 'Urjacell', 349, 'electric-plug', 'Copper wire in a flame-retardant sleeve, with a moulded two-pin plug.'],
    ],
  },
  {
    name: 'Computers',
    description: 'Laptops, desktops and what plugs into them',
    note,
    goods: [
      ['Lekha 14 Thin and Light Laptop, Silver', 'Ganaka', 52990, 'laptop', '16 GB of memory and a 512 GB SSD in an aluminium body that weighs 1.3 kg.'],
      ['All-in-One Desktop, 24-Inch Full HD', 'Ganaka', 46490, 'desktop-computer', 'The whole computer sits behind the screen, and a wireless keyboard is in the box.'],
      ['Compact Wireless Keyboard, Light Grey', 'Kunjika', 1299, 'keyboard', 'Quiet keys with a rupee sign, and pairing with three devices.'],
      ['Wi-Fi Ink Tank Colour Printer', 'Chhapai Tech', 12499, 'printer', 'Prints, scans and copies, with ink for 4,000 pages in the box.'],
      ['Silent Wireless Mouse, Sky Blue', 'Kunjika', 599, 'computer-mouse#6aa9e0', 'Fits either hand, and runs for a year on one AA cell.'],
      ['Mechanical Keyboard, Mint Green', 'Kunjika', 3499, 'keyboard#8fd6b8', 'Tactile switches that you can swap, under hard-wearing keycaps.'],
      ['Ergonomic Trackball Mouse', 'Kunjika', 2799, 'trackball', 'Move the pointer without moving your wrist, on the smallest of desks.'],
      ['Lekha 15 Creator Laptop, 1 TB', 'Ganaka', 84990, 'laptop#8a63e8', 'A colour-accurate 15.6-inch screen, 32 GB of memory and dedicated graphics.'],
    ],
  },
  {
    name: 'Audio',
    description: 'Headphones, microphones and instruments',
    note,
    goods: [
      ['Noise Cancelling Headphones, Matte Black', 'Naadam Audio', 5999, 'headphone#3b3d47', 'Forty hours of play, with the roar of the metro turned down.'],
      ['Retro FM Radio with Bluetooth', 'Surmandal Labs', 2299, 'radio', 'A warm 10 W speaker for old film songs and cricket commentary.'],
      ['USB Studio Condenser Microphone', 'Naadam Audio', 3999, 'studio-microphone', 'Clear sound for podcasts and classes, with a desk stand and a mute button.'],
      ['Wireless On-Ear Headphones, Blush Pink', 'Naadam Audio', 1799, 'headphone#f09aa8', 'Soft cushions, deep bass and five hours of play from ten minutes of charging.'],
      ['61-Key Portable Keyboard with Indian Tones', 'Surmandal Labs', 9499, 'musical-keyboard', 'Touch-sensitive keys, with sitar, harmonium and tabla among 400 sounds.'],
      ['Wireless Karaoke Microphone', 'Surmandal Labs', 1399, 'microphone', 'A built-in speaker and echo control for antakshari night.'],
      ['Studio Monitor Headphones, Cobalt', 'Naadam Audio', 4299, 'headphone#3f63c8', 'An even, honest sound from 45 mm drivers, with a cable that detaches.'],
      ['Six-Channel Audio Mixer', 'Surmandal Labs', 6499, 'control-knobs', 'Mix microphones and instruments, and record them over USB.'],
    ],
  },
  {
    name: 'Cameras & Entertainment',
    description: 'Cameras, televisions and games',
    note,
    goods: [
      ['24 MP Mirrorless Camera with Kit Lens', 'Chhavi Optics', 58990, 'camera', 'Fast eye-tracking focus and 4K video in a classic metal body.'],
      ['Wireless Game Controller, Indigo', 'Khelo Labs', 2199, 'video-game', 'Works with phones, computers and televisions for twenty hours on a charge.'],
      ['Retro 24" Smart Television', 'Vidyuta', 11999, 'television', 'An old-fashioned cabinet around an HD screen with streaming built in.'],
      ['4K Camcorder with 20x Zoom', 'Chhavi Optics', 32990, 'video-camera', 'Steady pictures from the last row of the school hall.'],
      ['Arcade Joystick with 200 Games', 'Khelo Labs', 1899, 'joystick', 'Plug it into any HDMI port and play.'],
      ['Vintage-Style Home Cinema Projector', 'Chhavi Optics', 14999, 'film-projector', 'Throws a Full HD picture up to 120 inches wide on any wall.'],
      ['Wireless Game Controller, Flame Red', 'Khelo Labs', 2299, 'video-game#d23b3b', 'Textured grips, twin rumble motors and sticks that do not drift.'],
      ['6K Digital Cinema Camera', 'Chhavi Optics', 124990, 'movie-camera', 'Thirteen stops of dynamic range for wedding films and short features.'],
    ],
  },
];
