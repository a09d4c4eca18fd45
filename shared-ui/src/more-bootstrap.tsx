/**
 * Import this for Bootstrap's classes beyond the theme's subset, such as `row` or `card`. The shell provides it, and
 * the build imports it for each react-bootstrap component that needs it.
 */

import '../theme/more-bootstrap.scss';
