import { copyOf } from '@haat/shared-contracts/host/channels';

// Stands in for lodash's `clone` and `cloneDeep` in Formik. The shell's forms hold only text.
export default copyOf;
