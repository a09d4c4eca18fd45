/** India's states and union territories, as GST numbers them. */

export interface State {
  /** The first two digits of a GSTIN. */
  code: string;
  name: string;
  /** A union territory with no legislature, where UTGST stands in for SGST. */
  utgst: boolean;
}

const UTGST_CODES = ['04', '26', '31', '35', '38'];

/** The code, the name, and then other ways in which people write it. */
const SPELLINGS = [
  ['35', 'Andaman and Nicobar Islands', 'AN', 'Andaman and Nicobar', 'Andaman Nicobar', 'Andamans'],
  ['37', 'Andhra Pradesh', 'AP', 'Andhra', 'Andra Pradesh', 'आंध्र प्रदेश', 'ఆంధ్రప్రదేశ్'],
  ['12', 'Arunachal Pradesh', 'AR', 'Arunachal', 'अरुणाचल प्रदेश'],
  ['18', 'Assam', 'AS', 'Asom', 'असम', 'অসম'],
  ['10', 'Bihar', 'BR', 'बिहार'],
  ['04', 'Chandigarh', 'CH', 'चंडीगढ़'],
  ['22', 'Chhattisgarh', 'CG', 'CT', 'Chattisgarh', 'Chhatisgarh', 'Chatisgarh', 'छत्तीसगढ़'],
  [
    '26',
    'Dadra and Nagar Haveli and Daman and Diu',
    ...['DH', 'DN', 'DD', 'DNH', 'Dadra and Nagar Haveli', 'Daman and Diu', 'Daman', 'Diu'],
  ],
  ['07', 'Delhi', 'DL', 'New Delhi', 'NCT of Delhi', 'Delhi NCT', 'Dilli', 'दिल्ली', 'नई दिल्ली'],
  ['30', 'Goa', 'GA', 'गोवा'],
  ['24', 'Gujarat', 'GJ', 'Gujrat', 'गुजरात', 'ગુજરાત'],
  ['06', 'Haryana', 'HR', 'Hariyana', 'हरियाणा'],
  ['02', 'Himachal Pradesh', 'HP', 'Himachal', 'हिमाचल प्रदेश'],
  ['01', 'Jammu and Kashmir', 'JK', 'J&K', 'Jammu Kashmir', 'जम्मू और कश्मीर', 'जम्मू कश्मीर'],
  ['20', 'Jharkhand', 'JH', 'Jharkand', 'झारखंड', 'झारखण्ड'],
  ['29', 'Karnataka', 'KA', 'Karnatak', 'कर्नाटक', 'ಕರ್ನಾಟಕ'],
  ['32', 'Kerala', 'KL', 'Keralam', 'Kerela', 'केरल', 'കേരളം'],
  ['38', 'Ladakh', 'LA', 'लद्दाख'],
  ['31', 'Lakshadweep', 'LD', 'लक्षद्वीप'],
  ['23', 'Madhya Pradesh', 'MP', 'मध्य प्रदेश'],
  ['27', 'Maharashtra', 'MH', 'Maharastra', 'Maharashtara', 'महाराष्ट्र'],
  ['14', 'Manipur', 'MN', 'मणिपुर'],
  ['17', 'Meghalaya', 'ML', 'मेघालय'],
  ['15', 'Mizoram', 'MZ', 'मिज़ोरम', 'मिजोरम'],
  ['13', 'Nagaland', 'NL', 'नागालैंड'],
  ['21', 'Odisha', 'OD', 'OR', 'Orissa', 'Orisa', 'ओडिशा', 'ଓଡ଼ିଶା'],
  ['34', 'Puducherry', 'PY', 'Pondicherry', 'Pondichery', 'पुडुचेरी', 'புதுச்சேரி'],
  ['03', 'Punjab', 'PB', 'Panjab', 'पंजाब', 'ਪੰਜਾਬ'],
  ['08', 'Rajasthan', 'RJ', 'Rajastan', 'राजस्थान'],
  ['11', 'Sikkim', 'SK', 'सिक्किम'],
  ['33', 'Tamil Nadu', 'TN', 'Tamilnad', 'तमिलनाडु', 'தமிழ்நாடு'],
  ['36', 'Telangana', 'TS', 'TG', 'Telengana', 'तेलंगाना', 'తెలంగాణ'],
  ['16', 'Tripura', 'TR', 'त्रिपुरा'],
  ['09', 'Uttar Pradesh', 'UP', 'Utter Pradesh', 'उत्तर प्रदेश'],
  ['05', 'Uttarakhand', 'UK', 'UA', 'Uttaranchal', 'Uttrakhand', 'उत्तराखंड', 'उत्तराखण्ड'],
  ['19', 'West Bengal', 'WB', 'W Bengal', 'Paschim Banga', 'पश्चिम बंगाल', 'পশ্চিমবঙ্গ'],
] as const;

/** In alphabetical order. */
export const STATES: readonly State[] = SPELLINGS.map(([code, name]) => ({
  code,
  name,
  utgst: UTGST_CODES.includes(code),
}));

function keyOf(spelling: string): string {
  return spelling
    .normalize('NFKC')
    .toLowerCase()
    .replace(/&/g, 'and')
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}

let statesByKey: Map<string, State | undefined> | undefined;

/** By name, code or a listed spelling, whatever its case, spaces and punctuation. Nothing else is guessed. */
export function resolveState(text: string): State | undefined {
  statesByKey ??= new Map(
    SPELLINGS.flatMap((spellings, index) =>
      spellings.map((spelling) => [keyOf(spelling), STATES[index]] as const),
    ),
  );
  return statesByKey.get(keyOf(text));
}
