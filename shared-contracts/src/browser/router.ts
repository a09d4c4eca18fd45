/** The part of the router that bundles may use. A shared package is not tree-shaken, so this list is its price. */
export {
  Link,
  Navigate,
  NavLink,
  useLocation,
  useNavigate,
  useNavigationType,
  useParams,
  useSearchParams,
} from 'react-router-dom';
