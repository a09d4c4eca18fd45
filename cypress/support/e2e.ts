import '@testing-library/cypress/add-commands';
import 'cypress-axe';
// First, so that its check runs before any other hook.
import './staging-only';
import './accounts';
import './clean-console';
import './faults';
import './first-paint';
import './mail';
import './preview';
import './screen';
import './shop-data';
