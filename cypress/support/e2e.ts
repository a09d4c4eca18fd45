import '@testing-library/cypress/add-commands';
import 'cypress-axe';
import './accounts';
import './clean-console';
import './faults';
import './screen';
import './shop-data';
